### Model-translated from English. No native speaker has checked it.

in-room =
    { IS($room) ->
        [none] {""}
       *[other] {" "}en { $room }
    }
because =
    { IS($fact) ->
        [none] {""}
        [unknown] {" "}por { $fact }
       *[other] {" "}porque { $fact }
    }
# Los pronombres que piden «a mí» y «a usted».
le =
    { IS($target) ->
        [me] me
       *[other] le
    }
lo =
    { IS($target) ->
        [me] me{" "}
        [you] le{" "}
       *[other] {""}
    }
# Las terminaciones del pretérito: robé o robó, recogí o recogió.
ar =
    { IS($agent) ->
        [me] é
       *[other] ó
    }
ir =
    { IS($agent) ->
        [me] í
       *[other] ió
    }
dio =
    { IS($agent) ->
        [me] di
       *[other] dio
    }

fact-move =
    { $agent } { IS($agent) ->
        [me] fui
       *[other] fue
    } de { $origin } a { $room }
fact-pickup = { $agent } recog{ ir } { $item }{ in-room }
fact-drop = { $agent } dej{ ar } { $item }{ in-room }
fact-steal = { $agent } { le } rob{ ar } { $item } a { $target }{ in-room }
fact-pay =
    { $agent } { le } { IS($agent) ->
        [me] pagué
       *[other] pagó
    } { MONEY($quantity) } a { $target }{ in-room }
fact-arrest =
    { $agent } { lo }{ IS($agent) ->
        [me] detuve
       *[other] detuvo
    } a { $target }{ in-room }{ because }
fact-assault = { $agent } { lo }agred{ ir } a { $target }{ in-room }{ because }
fact-converse = { $agent } habl{ ar } con { $target }{ in-room }
fact-gave = { $agent } { le } { dio } { $item } a { $target }{ in-room }
fact-ask =
    { IS($question) ->
        [other] { $agent } { le } pregunt{ ar } a { $target }{ in-room }: { $question }
       *[unknown] { $agent } { le } pregunt{ ar } { $question } a { $target }{ in-room }
    }
fact-tell =
    { IS($fact) ->
        [other] { $agent } { le } cont{ ar } a { $target }{ in-room }: { $fact }
       *[unknown] { $agent } { le } cont{ ar } { $fact } a { $target }{ in-room }
    }
fact-assignquest = { $agent } { le } encomend{ ar } { $quest } a { $target }{ in-room }
fact-failquest =
    { IS($target) ->
        [me] yo no terminé
       *[other] { $target } no terminó
    } { $quest } { para-agent }{ in-room }
fact-completequest =
    { IS($target) ->
        [me] yo completé
       *[other] { $target } completó
    } { $quest } { para-agent }{ in-room }
para-agent =
    { IS($agent) ->
        [me] para mí
       *[other] para { $agent }
    }
fact-showpossession = { $agent } mostr{ ar } { $item }{ in-room }
fact-locatedin =
    { IS($room) ->
        [none] se vio { $item } en alguna parte
       *[other] se vio { $item } en { $room }
    }
fact-confiscate = { $agent } { le } decomis{ ar } { $item } a { $target }{ in-room }
fact-interrogate =
    { $agent } { lo }{ IS($agent) ->
        [me] interrogué
       *[other] interrogó
    } a { $target }{ in-room }
fact-thank = { $agent } { le } { dio } las gracias a { $target }{ in-room }{ because }
fact-promote =
    { IS($quantity) ->
        [other] { $agent } { lo }ascend{ ir } a { $target } a { -rank } { $quantity }{ in-room }
       *[unknown] { $agent } { lo }ascend{ ir } a { $target } a { $quantity }{ in-room }
    }
fact-dispose =
    { $agent } { IS($agent) ->
        [me] me deshice
       *[other] se deshizo
    } de { $item } para siempre{ in-room }
fact-trysteal = { $agent } intent{ ar } robar{ le } a { $target }{ in-room }
fact-tryassault = { $agent } { lo }intent{ ar } agredir a { $target }{ in-room }
fact-tryarrest = { $agent } { lo }intent{ ar } detener en vano a { $target }{ in-room }
fact-tryconfiscate = { $agent } { lo }registr{ ar } a { $target }{ in-room } sin quitar{ le } nada
fact-tryinterrogate = { $agent } { lo }intent{ ar } interrogar en vano a { $target }{ in-room }
fact-itemreclaimed =
    { -the-town } recuperó { $item }{ IS($target) ->
        [none] {""}
       *[other] {" "}de manos de { $target }
    }{ in-room }, porque faltaba desde hacía demasiado
fact-goldreclaimed = { -the-town } { le } retiró { MONEY($quantity) } a { $target }, porque no se pueden juntar los fondos de los recién llegados
fact-played =
    { $agent } { $outcome } en { $station }{ IS($level) ->
        [none] {""}
       *[other] {" "}({ $level })
    }{ IS($target) ->
        [none] {""}
       *[other] {" "}contra { $target }
    }{ in-room }, con { IS($score) ->
        [other]
            { $score } { COUNT($score) ->
                [one] punto
               *[other] puntos
            }
       *[unknown] { $score }
    }{ IS($percent) ->
        [none] {""}
        [unknown] , { $percent } de la marca
       *[other] , el { $percent } % de la marca
    }
fact-accuse =
    { IS($fact) ->
        [other] { $agent } { lo }acus{ ar } a { $target } de mentir{ in-room } por decir: { $fact }
       *[unknown] { $agent } { lo }acus{ ar } a { $target } de mentir{ in-room } por decir { $fact }
    }
fact-overturn =
    { $agent } anul{ ar } { IS($target) ->
        [me] mi detención
       *[other] la detención de { $target }
    }{ IS($fact) ->
        [none] {""}
        [unknown] , por { $fact }
       *[other] , por el cargo de que { $fact }
    }

fact-denied = { $untrue } eso de que { $clause }
fact-untrue = es falso
fact-quoted = «{ $clause }»

value-outcome-won = ganó
value-outcome-drew = empató
value-outcome-lost = perdió
value-outcome-excelled = se lució
value-outcome-did-well = lo hizo bien
value-outcome-did-poorly = lo hizo mal
value-outcome-gave-up = se rindió
value-level-easy = fácil
value-level-middling = intermedio
value-level-medium = medio
value-level-hard = difícil
value-at-least = al menos { $number }

gap-agent = alguien
gap-room = algún lugar
gap-time = algún momento
gap-number = cierta cantidad de
gap-quest = una misión
gap-question = algo
gap-other = algo
gap-cleared = alguien que no es { $person }
gap-arrest-fact = algún motivo
gap-assault-fact = { gap-arrest-fact }
gap-thank-fact = { gap-arrest-fact }
gap-overturn-fact = algún cargo
gap-promote-quantity = un puesto más alto
gap-played-outcome = probó suerte
gap-played-station = algún juego
gap-played-level = algún nivel
gap-played-score = cierta puntuación
gap-played-percent = cierta parte

question = ¿{ $clause }?
question-news = ¿alguna novedad?
question-news-of = ¿qué se sabe de { $topics }?
question-more = ¿qué más se sabe de { $clause }?
question-where = ¿por { $where } anda { $topics }?
fact-who-told =
    { $agent } { IS($target) ->
        [none] ha contado
       *[other] { le } contó a { $target }
    } que { $fact }
asked-agent = quién
asked-room = qué lugar
asked-where = dónde
asked-time = cuándo
asked-number = qué cantidad de
asked-other = qué

term-agent = quién lo hizo
term-target = a quién
term-item = qué objeto
term-room = dónde
term-origin = desde dónde
term-time = cuándo
term-quantity = cuánto
term-fact = qué se dijo
term-question = la pregunta
term-quest = la misión
term-station = qué juego
term-level = el nivel
term-outcome = cómo le fue
term-score = la puntuación
term-percent = el porcentaje de la marca
term-other = el dato «{ $term }»

clock = Día { $day }, { $time }
span-seconds = { $count } s
span-minutes = { $count } min
span-hours = { $count } horas

quest-of-kind = la misión «{ $kind }»
kind-arrest = una misión de detención
kind-challenge = un desafío
kind-corroborate = una misión de comprobación
kind-deliver = una misión de entrega
kind-discover = una misión de exploración
kind-gift = una misión de cortesía
kind-impound = una misión de decomiso
kind-investigate = una investigación
kind-locate = una misión de búsqueda
kind-patrol = una ronda
kind-perjury = un caso de falso testimonio
kind-plea = una revisión de un caso
kind-recover = una misión de recuperación
kind-retrieve = una misión de recogida
kind-revenge = una misión de venganza
kind-silence = una misión de silencio
kind-a_friend_in_need = la misión «un amigo en apuros»
kind-the_favourite = la misión «el favorito»
kind-a_debt_of_thanks = la misión «una deuda de gratitud»
kind-my_property = la misión «lo que es mío»
kind-a_token = la misión «un detalle»
kind-curiosity = la misión «pura curiosidad»
kind-something_in_my_line = la misión «algo de mi ramo»
kind-whodunit = la misión «quién lo hizo»
kind-restitution = una misión de restitución
kind-manhunt = una persecución
kind-two_tales = la misión «dos versiones»
kind-beat = la misión «de ronda»
kind-old_friends = la misión «viejas amistades»
kind-smugglers = la misión «los contrabandistas»
kind-impounding = una incautación
kind-one_of_ours = la misión «uno de los nuestros»
kind-shield_the_witness = la misión «proteger al testigo»
kind-heist = un golpe
kind-light_fingers = la misión «dedos ligeros»
kind-short_measure = la misión «peso de menos»
kind-hot_goods = la misión «mercancía caliente»
kind-cover_up = un encubrimiento
kind-the_bystander = la misión «quien pasaba por allí»
kind-informer_hunt = la misión «la caza del soplón»
kind-bad_blood = la misión «viejos rencores»
kind-staying_bought = la misión «un silencio comprado»
kind-payback = un ajuste de cuentas
kind-making_good = la misión «reparar el daño»
kind-bad_name = la misión «mala fama»
kind-grievance = la misión «un agravio»
kind-empty_pockets = la misión «bolsillos vacíos»
kind-calling_in = la misión «cobrar un favor»
kind-making_amends = la misión «hacer las paces»
kind-on_the_take = la misión «a sueldo de otros»
kind-dossier = un expediente
