### Model-translated from English. No native speaker has checked it.

page-talk-start = Inicie una conversación para preguntar, contar o comerciar.
page-talk-alone = Aquí no hay nadie más.
page-talk-to = Hablar con { $target }
page-talk-talking-with = Hablando con
page-talk-questioned-by = Le interroga
page-talk-goodbye = Adiós
page-talk-ask = Preguntar…
page-talk-tell = Contar…
page-talk-more = Más…
page-talk-trade = Comerciar
page-talk-trade-with = Comerciar con { $target }
page-talk-trade-with-whom = Comerciar con…
page-talk-say = Decir
page-talk-speak-to-them = Diga algo
page-talk-speak-to-room = Hable en voz alta

page-talk-gestures = Gestos
page-talk-emoted =
    { $emote ->
        [nod] { $name } asiente.
        [shrug] { $name } se encoge de hombros.
        [laugh] { $name } se ríe.
        [frown] { $name } frunce el ceño.
        [bow] { $name } hace una reverencia.
       *[wave] { $name } saluda.
    }

page-talk-said = { $name }: { $words }
page-talk-listener = a { $name }
page-talk-told =
    { $name } { $count ->
        [one] le
       *[other] les
    } contó { $listeners }: { $words }
page-talk-thanked =
    { $name } { $count ->
        [one] le
       *[other] les
    } dio las gracias { $listeners } por esto: { $words }
page-talk-gave-evidence = { $name } presentó como prueba: { $words }
page-talk-asked = { $name } preguntó: { $words }
page-talk-accused = { $name } acusó de mentir a { $target }.
page-talk-accused-for = { $name } acusó de mentir a { $target } por decir: { $words }
page-talk-missed = { $name } le contó algo en su ausencia. Mire en su diario.
page-talk-missed-own = Usted contó algo justo cuando se cortó la conexión.
page-talk-log = Lo que se dijo

page-talk-mute-or-report = Silenciar o denunciar a { $name }
page-talk-mute-help = Al silenciar, dejará de ver lo que diga. Al denunciar, estas palabras llegan a quien administra { -the-town }. Esa persona no se entera de ninguna de las dos cosas.
page-talk-mute = Silenciar a { $target }
page-talk-muted = Ha silenciado a { $name }. Puede deshacerlo en «{ page-tab-you }».
page-talk-report = Denunciar estas palabras

page-talk-no-listener =
    { $verb ->
        [ask] Aquí no hay a quién preguntar. Busque compañía primero.
       *[tell] Aquí no hay a quién contárselo. Busque compañía primero.
    }
page-talk-to-listeners =
    { $verb ->
        [ask] Preguntar a { $listeners }
       *[tell] Contar a { $listeners }
    }
page-talk-to-company =
    { $verb ->
        [ask] Preguntar a { $listeners } y compañía
       *[tell] Contar a { $listeners } y compañía
    }
page-talk-for-free = Contar gratis a { $listeners }
page-talk-tried = Ya lo intentó con { $listeners }.
page-talk-somebody-else = Otra persona
page-talk-stop-waiting = Dejar de esperar

page-talk-want-to-know = Quiere saber { $term }. Al preguntar revela lo que ya sabe.
page-talk-their-account = cómo lo cuentan
page-talk-will-ask = Va a preguntar
page-talk-you-asked = Usted preguntó: { $question }
page-talk-answered =
    { $names } { $count ->
        [one] respondió
       *[other] respondieron
    }.
page-talk-passed =
    { $names } no { $count ->
        [one] tenía
       *[other] tenían
    } nada que decir.
page-talk-no-answer = Aún no hay respuesta.

page-talk-asks = { $name } pregunta: { $question }
page-talk-answer = Responder
page-talk-sell-or-withhold = Vender o callar…
page-talk-sell-or-change = Vender, callar o cambiar…
page-talk-pass = Pasar
page-talk-guess = Adivinar…
page-talk-know-nothing = No sabe nada que responda a eso.
page-talk-sale-help = Si lo vende, { $asker } solo lo oirá cuando ambas partes acepten.
page-talk-price = Precio en { -currency }
page-talk-offer-for-sale = Poner en venta
