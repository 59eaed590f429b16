### Model-translated from English. No native speaker has checked it.
###
### BEFORE YOU USE IT, have a person who knows Spanish check all of it against the English, above
### all the consent form and the scales, and have your ethics board approve this Spanish form. No
### question has been validated in Spanish. Then delete the first line, which makes `check` warn.
###
### Participants read these texts. Fill in each [[BLANK: ...]] here. The design stays in the study's
### TOML file, whose wording follows "# >". Indent every line of a text, and begin none with "[".

# > An errand in Bentham
own-name = Un encargo en Bentham

# > This study is about how people experience a small online game. It is run by [[BLANK: your name
# > and institution]], and was approved by [[BLANK: the ethics board and its reference number]].
# > You must be 18 or older.
# >
# > You will wait up to 5 minutes for other players, play for 15 minutes, and answer questions for
# > about 10 minutes. [[BLANK: the payment or credit, also for those who cannot be given a game]]
# >
# > Some characters are played by other participants, and the rest by computer programs (bots). A
# > bot may also fill in for a participant. The game has cartoon theft, scuffles and arrests. Other
# > players can read what you say to them, so please do not type anything that identifies you or
# > anybody else.
# >
# > Nothing about you is stored unless you agree. Then we store your answers, what your character
# > does and says, when you reach each step, and the id in the link that brought you here. That id
# > is kept apart from the record of the game, and is left out of what we publish. The study's
# > software does not store your IP address. Your browser holds on to each answer until it has
# > reached us, so that none is lost if the page is closed. [[BLANK: who can see the data, where
# > and for how long it is kept, and what will be shared]]
# >
# > Taking part is your choice. You may stop at any time, without giving a reason. You may also
# > withdraw, on the study's page or by writing to us: through Prolific if you came from there, or
# > else with your completion code. That erases your id, your answers and everything you typed in
# > the game. Your character's moves stay, with their times, because they are part of other
# > people's games. We also keep your code and a scrambled form of your link, apart from your data,
# > so that you can still be paid and the link cannot be used again.
# >
# > For questions, complaints or withdrawal, write to [[BLANK: your contact address, and the
# > board's]].
own-consent =
    Este estudio trata de cómo viven las personas un pequeño juego en línea. Lo
    dirige [[BLANK: su nombre y su institución]] y ha sido aprobado
    por [[BLANK: el comité de ética y el número de referencia]]. Debe tener 18 años o más.

    Esperará a otros participantes un máximo de 5 minutos, jugará durante 15 minutos y responderá
    preguntas durante unos 10
    minutos. [[BLANK: el pago o los créditos, también para quienes no lleguen a jugar]]

    Algunos personajes los manejan otros participantes, y el resto, programas informáticos (bots).
    Un bot también puede sustituir a un participante. En el juego hay robos, peleas y detenciones al
    estilo de los dibujos animados. Los demás jugadores pueden leer lo que usted les diga, así que
    no escriba nada que revele su identidad ni la de otra persona.

    No guardamos nada sobre usted a menos que acepte. Si acepta, guardamos sus respuestas, lo que su
    personaje hace y dice, el momento en que llega a cada paso y el identificador que figura en el
    enlace con el que entró. Ese identificador se conserva separado del registro de la partida y no
    aparece en lo que publicamos. El programa del estudio no guarda su dirección IP. Su navegador
    conserva cada respuesta hasta que nos llega, para que no se pierda ninguna si se cierra la
    página. [[BLANK: quién puede ver los datos, dónde y cuánto tiempo se conservan, y qué se compartirá]]

    La participación es voluntaria. Puede parar en cualquier momento, sin dar explicaciones. También
    puede retirarse, desde la página del estudio o escribiéndonos: por Prolific, si llegó desde
    allí, o si no, indicando su código de finalización. Al retirarse se borran su identificador, sus
    respuestas y todo lo que haya escrito en el juego. Las acciones de su personaje se conservan,
    con sus horas, porque forman parte de las partidas de otras personas. También conservamos su
    código y una versión codificada de su enlace, separados de sus datos, para que aún pueda recibir
    su pago y el enlace no pueda volver a usarse.

    Si tiene preguntas o quejas, o quiere retirarse, escriba
    a [[BLANK: su dirección de contacto y la del comité]].

# > You are about to arrive in Bentham, a town where what you know is worth as much as what you
# > carry. You will be a new member of one of its factions.
# >
# > Your faction's leader has quests for you. Talk to the leader, accept a quest, do what it asks,
# > and go back to hand it in. You can walk from room to room, pick things up, ask people
# > questions, tell them what you have seen, and trade.
# >
# > Try to finish a few quests. After each, we ask three quick questions. When the time is up, a
# > survey follows. It is the game that is being tested, and not you.
# >
# > Please keep this page open and in view. If it closes, open your link again at once to carry on.
own-instructions =
    Está a punto de llegar a Bentham, una ciudad donde lo que se sabe vale tanto como lo que se
    lleva encima. Acaba de ingresar en una de sus facciones.

    Quien lidera su facción tiene misiones para usted. Hable con su líder, acepte una misión, haga
    lo que pide y vuelva para entregarla. Puede ir de un lugar a otro, recoger objetos, hacer
    preguntas a la gente, contarle lo que ha visto y comerciar.

    Intente terminar varias misiones. Después de cada una le haremos tres preguntas breves. Cuando
    se acabe el tiempo, habrá una encuesta. Lo que se pone a prueba es el juego, no usted.

    Mantenga esta página abierta y a la vista. Si se cierra, vuelva a abrir su enlace enseguida para
    continuar.

# > Thank you. We are studying whether quests feel more meaningful when they grow out of what has
# > happened in a game.
# >
# > Your group was given, by chance, one of three kinds of leader. Two kinds made quests from what
# > they had seen or been told: one by a few fixed rules, the other by following up the town's
# > stories. The third drew quests at random and gave no reason for them, for comparison. We did
# > not tell you this beforehand, since knowing it could have changed your answers. The leaders and
# > the townspeople were bots.
# >
# > Please do not describe this to anybody who may still take part. If you would now rather
# > withdraw, or want to hear the results, write to [[BLANK: your contact address]].
own-debriefing =
    Gracias. Estamos estudiando si las misiones resultan más significativas cuando nacen de lo que
    ha ocurrido en el juego.

    A su grupo le tocó, al azar, uno de tres tipos de líder. Dos de ellos creaban las misiones a
    partir de lo que habían visto o les habían contado: uno, con unas pocas reglas fijas; el otro,
    siguiendo el hilo de las historias de la ciudad. El tercero, que servía de comparación, elegía
    las misiones al azar y no daba ningún motivo. No se lo dijimos antes porque saberlo podría haber
    cambiado sus respuestas. Los líderes y los habitantes de la ciudad eran bots.

    Por favor, no le cuente esto a nadie que aún pueda participar. Si ahora prefiere retirarse, o
    quiere conocer los resultados, escriba a [[BLANK: su dirección de contacto]].

## The scale of every question that has no choices of its own

# > Strongly disagree
study-agreement-1 = Totalmente en desacuerdo
# > Disagree
study-agreement-2 = En desacuerdo
# > Neither
study-agreement-3 = Ni de acuerdo ni en desacuerdo
# > Agree
study-agreement-4 = De acuerdo
# > Strongly agree
study-agreement-5 = Totalmente de acuerdo

## Questions, and then the survey's headings

# > I enjoyed this quest.
own-question-quest_enjoyed = Disfruté de esta misión.

# > I could see why my leader wanted this done.
own-question-quest_reason = Entendí por qué mi líder quería que se hiciera esto.

# > I knew what I had to do.
own-question-quest_clear = Sabía lo que tenía que hacer.

# > What do you study, or what field do you work in?
# > .choice-computing-or-games = Computing or games
# > .choice-other-science-or-engineering = Other science or engineering
# > .choice-arts-or-humanities = Arts or humanities
# > .choice-social-science-or-business = Social science or business
# > .choice-something-else = Something else
own-question-field = ¿Qué estudia o en qué campo trabaja?
    .choice-computing-or-games = Informática o videojuegos
    .choice-other-science-or-engineering = Otras ciencias o ingenierías
    .choice-arts-or-humanities = Artes o humanidades
    .choice-social-science-or-business = Ciencias sociales o empresariales
    .choice-something-else = Otro campo

# > About how many hours do you spend on video games in a usual week?
own-question-hours = ¿Cuántas horas, aproximadamente, dedica a los videojuegos en una semana normal?

# > Before today, had you played a game with quests or missions?
# > .choice-yes = Yes
# > .choice-no = No
own-question-played_quests = Antes de hoy, ¿había jugado a algún juego con misiones?
    .choice-yes = Sí
    .choice-no = No

# > Quests are a part of games that I look forward to.
own-question-likes_quests = Las misiones son una parte de los juegos que espero con ganas.

# > Did any of those games make up its quests as you played?
# > .choice-yes = Yes
# > .choice-no = No
# > .choice-i-don_27t-know = I don't know
own-question-played_generated = ¿Alguno de esos juegos iba creando sus misiones mientras usted jugaba?
    .choice-yes = Sí
    .choice-no = No
    .choice-i-don_27t-know = No lo sé

# > In those games, the made-up quests were as good as ones written by hand.
own-question-likes_generated = En esos juegos, las misiones generadas eran tan buenas como las escritas por personas.

# > I had a good time in Bentham.
own-question-enjoyed = Lo pasé bien en Bentham.

# > It was easy to get my character to do what I wanted.
own-question-controls = Fue fácil lograr que mi personaje hiciera lo que yo quería.

# An attention check, of the answer "Disagree".
# > To show that you are reading, choose Disagree for this one.
own-question-attention_scale = Para mostrar que está leyendo, elija aquí «En desacuerdo».

# > Which parts worked well? Tick any.
# > .choice-exploring = Exploring
# > .choice-quests = Quests
# > .choice-finding-things-out = Finding things out
# > .choice-trading = Trading
# > .choice-other-characters = Other characters
# > .choice-the-look = The look
own-question-strengths = ¿Qué partes funcionaron bien? Marque las que quiera.
    .choice-exploring = Explorar
    .choice-quests = Las misiones
    .choice-finding-things-out = Averiguar cosas
    .choice-trading = Comerciar
    .choice-other-characters = Los otros personajes
    .choice-the-look = El aspecto visual

# > Which parts worked badly? Tick any.
# > .choice-exploring = Exploring
# > .choice-quests = Quests
# > .choice-finding-things-out = Finding things out
# > .choice-trading = Trading
# > .choice-other-characters = Other characters
# > .choice-the-look = The look
own-question-weaknesses = ¿Qué partes funcionaron mal? Marque las que quiera.
    .choice-exploring = Explorar
    .choice-quests = Las misiones
    .choice-finding-things-out = Averiguar cosas
    .choice-trading = Comerciar
    .choice-other-characters = Los otros personajes
    .choice-the-look = El aspecto visual

# > Would you like to explain those choices?
own-question-feedback = ¿Quiere explicar lo que ha marcado?

# > How many quests were you given?
own-question-quests_given = ¿Cuántas misiones le dieron?

# > How many of them did you finish?
own-question-quests_finished = ¿Cuántas de ellas terminó?

# > How hard were they?
# > .choice-very-easy = Very easy
# > .choice-easy = Easy
# > .choice-in-between = In between
# > .choice-hard = Hard
# > .choice-very-hard = Very hard
own-question-difficulty = ¿Qué nivel de dificultad tenían?
    .choice-very-easy = Muy fácil
    .choice-easy = Fácil
    .choice-in-between = Intermedio
    .choice-hard = Difícil
    .choice-very-hard = Muy difícil

# > One quest felt much like the next.
own-question-repetitive = Las misiones se parecían mucho unas a otras.

# > The quests made it clear what I should do.
own-question-clear = Las misiones dejaban claro lo que debía hacer.

# > What I did on quests had consequences in the town.
own-question-consequences = Lo que hice en las misiones tuvo consecuencias en la ciudad.

# > The quests felt meaningful.
own-question-meaningful = Las misiones me parecieron significativas.

# > The quests had to do with things that had happened in the town.
own-question-related = Las misiones tenían que ver con cosas que habían pasado en la ciudad.

# > What is your best guess at how your quests were chosen?
own-question-method = ¿Cómo cree que se eligieron sus misiones?

# > If something memorable happened on a quest, what was it?
own-question-encounter = Si le pasó algo memorable durante una misión, ¿qué fue?

# > I felt like a member of my faction.
own-question-belonged = Me sentí parte de mi facción.

# > My quests were the sort of thing that my faction would want done.
own-question-fitting = Mis misiones eran el tipo de cosas que mi facción querría que se hicieran.

# An attention check, of the answer "The lantern".
# > This question checks that you are still reading. Please pick the lantern.
# > .choice-the-key = The key
# > .choice-the-map = The map
# > .choice-the-lantern = The lantern
# > .choice-the-purse = The purse
own-question-attention_choice = Esta pregunta comprueba que sigue leyendo. Elija la linterna.
    .choice-the-key = La llave
    .choice-the-map = El mapa
    .choice-the-lantern = La linterna
    .choice-the-purse = El monedero

# > Did your leader ever ask you for a particular item?
# > .choice-yes = Yes
# > .choice-no = No
# > .choice-i-don_27t-remember = I don't remember
own-question-item_quest = ¿Le pidió su líder alguna vez un objeto en particular?
    .choice-yes = Sí
    .choice-no = No
    .choice-i-don_27t-remember = No lo recuerdo

# > How do you think your leader came to know of that item?
own-question-item_knowledge = ¿Cómo cree que su líder supo de ese objeto?

# > The town was different because I was there.
own-question-impact = La ciudad fue distinta porque yo estuve allí.

# > What other characters did changed how my game went.
own-question-others_impact = Lo que hicieron otros personajes cambió el curso de mi partida.

# > Imagine a game whose quests depend on what its players do. What would be good about that?
own-question-advantages = Imagine un juego cuyas misiones dependen de lo que hacen sus jugadores. ¿Qué tendría de bueno?

# > And what would be bad about it?
own-question-disadvantages = ¿Y qué tendría de malo?

# > Did anybody treat you differently because of something that you had done?
# > .choice-yes = Yes
# > .choice-no = No
# > .choice-i-couldn_27t-tell = I couldn't tell
own-question-treated_differently = ¿Recibió de alguien un trato distinto por algo que usted había hecho?
    .choice-yes = Sí
    .choice-no = No
    .choice-i-couldn_27t-tell = No sabría decirlo

# > What had you done, and what did they do?
own-question-treatment = ¿Qué había hecho usted y qué hizo esa persona?

# > Did the game give you enough things to do? If not, what did you miss?
own-question-actions = ¿Le ofreció el juego suficientes cosas que hacer? Si no, ¿qué le faltó?

# > About you
# > .description = A little background helps us to read your other answers.
own-page-about-you = Sobre usted
    .description = Saber un poco de usted nos ayuda a interpretar sus demás respuestas.

# > The game
# > .description = Think of the game as a whole.
own-page-the-game = El juego
    .description = Piense en el juego en su conjunto.

# > Your quests
# > .description = A rough count is fine.
own-page-your-quests = Sus misiones
    .description = Basta con una cifra aproximada.

# > Your faction
# > .description = Think of the side you were on, and of its leader.
own-page-your-faction = Su facción
    .description = Piense en el bando en el que estuvo y en su líder.

# > You and the others
# > .description = This is the last page.
own-page-you-and-the-others = Usted y los demás
    .description = Esta es la última página.
