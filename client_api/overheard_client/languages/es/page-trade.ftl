### Model-translated from English. No native speaker has checked it.

page-trade-table = Intercambio
page-trade-you-give = Usted da
page-trade-they-give = { $name } da
page-trade-you-ask = Usted pide { $price }.
page-trade-they-ask = { $name } pide { $price }.
page-trade-you-have = Usted tiene { $money }.
page-trade-you-have-only = Usted solo tiene { $money }.
page-trade-clear = Borrar
page-trade-clear-asked = Borrar lo que pide
page-trade-offer-sum = Ofrecer { MONEY($gold) }
page-trade-ask-for = Pedir { $item }
page-trade-offer-item = Ofrecer un objeto
page-trade-offer-which-item = Dar objeto…
page-trade-ask-item = Pedir un objeto
page-trade-ask-which-item = Pedir objeto…
page-trade-offer = Dar
page-trade-money-to-offer = { CAPITAL(-currency) } que ofrece
page-trade-ask = Pedir
page-trade-money-to-ask = { CAPITAL(-currency) } que pide

page-trade-nothing-yet = Nada todavía
page-trade-agreed = De acuerdo
page-trade-take-back = Retirar { $what }
page-trade-the-money = el dinero
page-trade-the-answer = la respuesta
page-trade-answer-number = la respuesta { $number }
page-trade-which-says = , que dice { $terms }
page-trade-for-price = , por { MONEY($gold) }
page-trade-answer-to = A la pregunta: { $question }
page-trade-change = Cambiar…
page-trade-change-answer = Cambiar { $answer }

page-trade-agree = Aceptar
page-trade-accept-less = Aceptar menos…
page-trade-confirm-less = Lo que pidió: { $asked }. Lo que recibiría: { $got }. ¿Acepta?
page-trade-give-away = Regalarlo…
page-trade-confirm-gift = Daría { $given } a cambio de nada. ¿Acepta?
page-trade-agree-anyway = Aceptar de todos modos
page-trade-unready = Retirar mi palabra
page-trade-call-off = Cancelar
page-trade-open = Nada cambia de manos hasta que ambas partes acepten.
page-trade-awaiting-agreement = Esperando a que { $partner } acepte.
page-trade-awaiting-offer = Esperando a que { $partner } ofrezca lo que usted pide.
page-trade-just-changed = Las condiciones acaban de cambiar.
page-trade-your-turn = Si usted también acepta, trato hecho.
page-trade-deal = Cerró un trato con { $partner }. Lo que dio: { $given }. Lo que recibió: { $got }.
page-trade-answers =
    { $count ->
        [one] una respuesta
       *[other] { $count } respuestas
    }
page-trade-nothing = nada
