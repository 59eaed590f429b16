### Model-translated from English. No native speaker has checked it.

story-a_friend_in_need-title = Una mano amiga para { $person }
    .v2 = Compasión con intereses
    .v3 = Mientras a { $person } aún le duele
story-a_friend_in_need-offer = La gente recuerda quién estuvo ahí en los malos momentos. Seamos nosotros, y luego veamos qué tiene que contar { $person }.
    .v2 = { $person } ve muchas cosas, y nunca ha tenido un motivo para contárnoslas. Vaya y sea usted el motivo.
    .v3 = Un mal trago para { $person }, y una oportunidad para nosotros. Sea amable y abra bien los oídos.

story-the_favourite-title = La estrella del momento
    .v2 = La amistad de { $star }
    .v3 = A caballo ganador
story-the_favourite-offer = Todo el mundo habla con quien gana. Me gustaría que { $star } hablara con nosotros.
    .v2 = A { $star } le van a pagar tragos y a contar secretos todo el día. Adelántese.
    .v3 = Ahora la gente hará corro en torno a { $star }, y dirá de todo. Hágase un sitio ahí.

story-asking_the_neighbours-preface = Convendría saber antes qué anda diciendo { $person } a los demás.
    .v2 = Ante { $person } no se presenta nadie sin prepararse.
    .v3 = Está la versión que { $person } le dará a usted, y la que reciben sus amistades.
    .v4 = No estaría de más informarse un poco sobre { $person }.

story-a_debt_of_thanks-title = Lo que debe { $debtor }
    .v2 = Favor con favor se paga
    .v3 = La gratitud caduca
story-a_debt_of_thanks-offer = La gratitud caduca, así que gastémosla. Escuche lo que sabe { $debtor }, y luego averigüe quién tiene confianza con { $rival }.
    .v2 = Con eso nos hemos ganado a { $debtor }, y ya sé para qué. Quiero saber con quién se sincera { $rival }.
    .v3 = Ahora { $debtor } mal puede negarnos nada. Empiece por ahí, y siga hasta dar con la persona de confianza de { $rival }.

story-my_property-title = ¿Quién le robó a { $giver }?
    .v2 = Una investigación privada
story-my_property-offer = Paso las noches en vela repasando caras. Averigüe cuál fue.
    .v2 = Me gustaría saber a quién dejar de dar los buenos días.
story-my_property-text = Ya sabe usted quién fue. { $giver } solo quiere el nombre, pero quizá dormiría mejor con algo más.
    .v2 = Fue { $thief }, a quien { $giver } saluda todos los días.
story-my_property-named-means = { $giver } le guardará rencor a { $thief }, y correrá la voz.
story-my_property-named-task = Dígale a { $giver } que fue { $thief }
story-my_property-named-outcome = { $giver } dice que el culpable siempre es el primer sospechoso.
    .v2 = { $giver } repite en voz baja el nombre de { $thief }, para que no se enfríe.
story-my_property-warned-means = { $giver } se entera de menos, pero puede que { $thief } lo agradezca, en { -currency }.
story-my_property-warned-task = Mejor hable discretamente con { $thief }
story-my_property-warned-outcome = { $thief } se escandaliza al oírlo, y pregunta cuánto quiere usted.
    .v2 = { $thief } dice que no volverá a pasar, o al menos no con { $giver }.

story-a_token-title = De alguien que suspira
    .v2 = Un detalle para { $dear }
story-a_token-offer = Hace tiempo que quiero decirle algo a { $dear }, y no lo haré nunca. Llévele { $token }, y cuénteme palabra por palabra lo que diga.
    .v2 = No es nada, solo pensé que a { $dear } le haría ilusión tener { $token }. No hace falta decir de parte de quién, salvo que pregunte.
story-a_token-text = Tiene usted { $token }, y órdenes estrictas de actuar con naturalidad.
    .v2 = No es gran cosa, pero { $giver } lleva semanas dándole vueltas.
story-a_token-task = Dele { $token } a { $dear }
story-a_token-outcome = { $dear } mira { $token }, y luego busca a alguien detrás de usted.
    .v2 = { $dear } lo adivina al instante, y finge que no.

story-sizing_up_the_competition-text = { $giver } no soportaría ser plato de segunda mesa. Vea antes si { $dear } se sincera con alguien.
    .v2 = Antes de regalar nada, { $giver } necesita saber si hay alguien más. Observe a { $dear }.
story-sizing_up_the_competition-task = Vea a quién le cuenta sus cosas { $dear }
story-sizing_up_the_competition-outcome = { $dear } es uña y carne con { $rival }. Decide usted no mencionarlo.
    .v2 = Solo es { $rival }, y seguro que eso no significa nada.

story-any_reply-text = No puede volver sin un recado. Pregúntele algo a { $dear }, lo que sea.
    .v2 = { $giver } preguntará qué dijo { $dear }. Procure que haya algo.
story-any_reply-task = Consiga que { $dear } le cuente algo
story-any_reply-outcome = No tenía nada que ver con el amor, pero { $giver } le encuentra un sentido.
    .v2 = { $giver } se lo hace repetir, y parece feliz.
    .v3 = { $giver } cree que aquello se dijo con intención.

story-curiosity-title = Toda la historia
    .v2 = No es que a { $giver } le importe
story-curiosity-offer = Ahí hay más de lo que parece, y a mí no me pueden ver preguntando. Gánese a { $subject } y sáquele el resto.
    .v2 = Solo tengo media historia, y me está quitando el apetito. La otra mitad la tiene { $subject }, pero se hará de rogar.
story-curiosity-text = Pregunte ahora a { $subject }, y recuerde las palabras exactas, porque { $giver } las recordará.
    .v2 = { $subject } nunca estará más a punto. Pregúntele qué pasó de verdad.
    .v3 = Es hora de sacarle a { $subject } lo que { $giver } ha pagado.
story-curiosity-task = Pregunte a { $subject } qué pasó
story-curiosity-outcome = { $giver } ya se lo figuraba, por supuesto.
    .v2 = { $giver } se lo hace contar dos veces, imitando las voces.
    .v3 = Es más aburrido de lo que { $giver } esperaba, pero eso tiene arreglo.

story-something_in_my_line-title = Un capricho de { $giver }
    .v2 = Con el ojo puesto en { $goods }
story-something_in_my_line-offer = No puedo dejar el negocio, y alguien se me va a adelantar. ¿Me haría el favor?
    .v2 = Es justo lo que andaba buscando, y ahí no le sirve a nadie.
story-something_in_my_line-text = Alguien vio { $goods } en { $goods-room }, sin dueño conocido.
    .v2 = Con suerte, aún encontrará { $goods } en { $goods-room }.
story-something_in_my_line-task = Lleve { $goods } a { $giver }
story-something_in_my_line-outcome = { $giver } ya tiene un cliente en mente.
    .v2 = { $giver } frota { $goods } con la manga y dobla el precio.
