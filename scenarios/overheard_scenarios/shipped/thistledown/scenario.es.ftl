### Model-translated from English. No native speaker has checked it.

scenario = Thistledown
    .description = Una casa de campo, una noche de lluvia de 1928. Lady Thrale tiene cuarenta relojes y una fortuna, y cambia de testamento los viernes. Todos sus invitados han venido a interesarse por su salud.

scenario-host = Lady Thrale

## Salas

scenario-room-hall = Vestíbulo
    .article = el
    .gender = masculine
scenario-room-library = Biblioteca
    .article = la
    .gender = feminine
scenario-room-drawing = Salón
    .article = el
    .gender = masculine
scenario-room-billiards = Sala de Billar
    .article = la
    .gender = feminine
scenario-room-conservatory = Invernadero
    .article = el
    .gender = masculine
scenario-room-kitchen = Cocina
    .article = la
    .gender = feminine
scenario-room-boudoir = Tocador
    .article = el
    .gender = masculine

## Objetos

scenario-item-emeralds = collar de esmeraldas
    .article = el
    .gender = masculine
scenario-item-will = último testamento
    .article = el
    .gender = masculine
scenario-item-bookend = sujetalibros de bronce
    .article = el
    .gender = masculine
scenario-item-cue = taco de ébano
    .article = el
    .gender = masculine
scenario-item-weedkiller = lata de herbicida
    .article = la
    .gender = feminine
scenario-item-salt = tarro de sal
    .article = el
    .gender = masculine

## Invitados

scenario-guest-basil = Basil
    .gender = masculine
    .description = Comandante retirado. Vino a pasar un fin de semana en 1921.
    .motive = Ella ha empezado a preguntarle a qué hora sale su tren.
scenario-guest-basil-remarks = Ejem, ejem.
    .v2 = Procedo a dar el parte.
    .v3 = Calma en las filas.
    .v4 = Palabra de oficial.

scenario-guest-cecily = Cecily
    .gender = feminine
    .description = Su sobrina, que lleva once años leyéndole en voz alta.
    .motive = Acaba de saber que lo que hereda es el loro.
scenario-guest-cecily-remarks = Ay, déjeme pensar.
    .v2 = Ojalá le sirva de algo.
    .v3 = A mí nunca me preguntan nada.
    .v4 = ¿Es importante?

scenario-guest-dinah = Dinah
    .gender = feminine
    .description = Su doctora, que ya le ha dado dos veces un mes de vida.
    .motive = Levantó su clínica sobre la promesa de un legado.
scenario-guest-dinah-remarks = Seré breve.
    .v2 = Yo lo anoto todo, ¿sabe?
    .v3 = Tiene usted mala cara, detective.
    .v4 = Tome nota.

scenario-guest-edwin = Edwin
    .gender = masculine
    .description = Su sobrino, que es alguien en la Bolsa, o lo era hasta el martes.
    .motive = Le debe novecientas libras a un tal Nudillos.
scenario-guest-edwin-remarks = Caramba, ¿es preciso?
    .v2 = Esa me la sé, detective.
    .v3 = Ah. Sí. Claro.
    .v4 = Un asunto espantoso, oiga.

scenario-guest-fleur = Fleur
    .gender = feminine
    .description = Una médium, por cuya boca el difunto sir Hector pide préstamos.
    .motive = Han sorprendido a sir Hector sin recordar su propio segundo nombre.
scenario-guest-fleur-remarks = Las brumas se disipan.
    .v2 = Sabía que me lo preguntaría.
    .v3 = Ya me va llegando.
    .v4 = Silencio. Sí.

scenario-guest-gideon = Gideon
    .gender = masculine
    .description = Su abogado, que le ha redactado sesenta y dos testamentos.
    .motive = Ella ha pedido ver las cuentas.
scenario-guest-gideon-remarks = Con las debidas reservas.
    .v2 = Salvo error u omisión.
    .v3 = Nada me obliga a responder, pero lo haré.
    .v4 = Que conste en acta.

scenario-guest-hattie = Hattie
    .gender = feminine
    .description = Su ahijada, aviadora. El aeroplano está en el lago.
    .motive = Necesita otro aeroplano antes de la primavera.
scenario-guest-hattie-remarks = Dispare.
    .v2 = ¡Ja! Lo veía venir.
    .v3 = Allá voy.
    .v4 = Pan comido.

scenario-guest-ivor = Ivor
    .gender = masculine
    .description = El párroco, que viene de visita siempre que hay asado.
    .motive = Ella ha prometido el dinero de su tejado a un asilo de burros.
scenario-guest-ivor-remarks = Válgame Dios.
    .v2 = En verdad se lo digo.
    .v3 = Todos hemos de rendir cuentas.
    .v4 = Señor, Señor.

scenario-guest-jasper = Jasper
    .gender = masculine
    .description = Un poeta, al que ella mantiene para que le escriba las memorias.
    .motive = Ella ha encontrado el capítulo que él escribió para sí mismo.
scenario-guest-jasper-remarks = Qué prosaico.
    .v2 = El tiempo es tan vulgar.
    .v3 = Si no hay más remedio.
    .v4 = Puede usted citarme.

## Delitos

scenario-crime-emeralds = Las esmeraldas de los Thrale
    .story = Lady Thrale dejó sus esmeraldas sobre el piano, para ver quién las miraba. Alguien hizo algo más que mirar. Las puertas estaban atrancadas por la lluvia, así que el collar sigue en la casa.
    .found = Han metido el collar en la maquinaria de un reloj, que se ha parado.
scenario-crime-will = Con la mejor voluntad
    .story = Lady Thrale anunció a la hora del té que su último testamento estaba en el escritorio de la biblioteca, y que los divertiría a todos. Ya no está allí. Mientras no aparezca vale el anterior, que no divierte a nadie.
    .found = El testamento está muy doblado y encajado detrás de un péndulo. El reloj no ha andado desde entonces.
scenario-crime-bookend = Una lectura pesada
    .story = A Lady Thrale la golpearon por la espalda mientras dormitaba. La peluca se llevó la peor parte. No vio a nadie, pero oyó sus relojes al caer, y con sus relojes no se equivoca nunca.
scenario-crime-cue = Un golpe antirreglamentario
    .story = Alguien se acercó con sigilo a Lady Thrale con un taco de billar, y acabó con el taco, con su reloj y con su buena opinión. Ya se ha incorporado y pregunta por su abogado. Tenía los ojos cerrados, y quiere un nombre.
scenario-crime-cocoa = El chocolate de antes de dormir
    .story = A Lady Thrale le pareció que su chocolate olía a jardín, y se lo dio a un helecho. Se teme por la vida del helecho. La jarra llevaba toda la velada en la cocina, y la cocinera tiene la noche libre.
    .found = Alguien tiró la lata vacía detrás del fogón, y con ella hizo caer de su clavo el reloj.
scenario-crime-orchid = Muerte de una orquídea
    .story = Lady Thrale pensaba dejárselo todo a su orquídea premiada. Esta noche alguien le ha echado sal. Ella lo considera un asesinato, y ha mandado bajar las persianas.
    .found = Una aguja registra el calor de la urna de la orquídea. Baja una sola vez: cuando levantaron el cristal.

## Secretos

scenario-secret-port = Un sacacorchos, y el corcho del último oporto de 1887 de Lady Thrale.
scenario-secret-diary = Una página del diario de Lady Thrale. Habla de quien la lleva, y tiene muchos dobleces.
scenario-secret-cloth = Una aguja, hilo verde y un jirón del paño que alguien ha rasgado en la mesa de billar.
scenario-secret-shepherdess = Un bote de cola, y la cabeza de una pastora de porcelana.
scenario-secret-peach = Un pañuelo húmedo que envuelve el hueso del único melocotón.

## Pasatiempos

scenario-pastimes-hall = Allí se espera a que escampe.
    .v2 = Los relojes sonaban todos a la vez.
    .v3 = Le di unos golpecitos al barómetro. No sirvió de nada.
    .v4 = Allí está el teléfono, y no sonó.
    .v5 = Es el único sitio donde se puede andar de un lado a otro.
scenario-pastimes-library = Buscaba algo con ilustraciones.
    .v2 = La chimenea echa humo, pero al menos hay fuego.
    .v3 = Tenía una carta por escribir, y la sigo teniendo.
    .v4 = La mitad de esos libros están pintados en la pared.
    .v5 = Buscaba en el diccionario una cosa que ella me llamó.
scenario-pastimes-drawing = Al piano le falta un fa.
    .v2 = Había un rompecabezas. Es casi todo cielo.
    .v3 = Me senté en el menos antiguo de los sofás.
    .v4 = El gramófono tiene un solo disco, y me lo sé muy bien.
    .v5 = Estaba bajo su retrato, con la espalda bien recta.
scenario-pastimes-billiards = La mesa se inclina hacia la ventana.
    .v2 = Me resguardaba de la corriente.
    .v3 = Allí se permite fumar, si nadie se entera.
    .v4 = El lucio disecado no me quitó ojo.
    .v5 = Metí la blanca. Dos veces.
scenario-pastimes-conservatory = Es el único sitio caliente de la casa.
    .v2 = Algo me estuvo goteando encima todo el rato.
    .v3 = Me gusta oír la lluvia en los cristales.
    .v4 = El loro lo confirmará, si le apetece.
    .v5 = Estaba admirando una cosa con pinchos.
scenario-pastimes-kitchen = La cena había sido una sardina.
    .v2 = Buscaba las galletas. Ella las cuenta.
    .v3 = Me secaba los pies junto al fogón.
    .v4 = El agua tarda media hora en hervir. Lo cronometré.
    .v5 = Allí hay un gato al que le caigo bien.
