### Model-translated from English. No native speaker has checked it.

art-view-of = Vista: { $room }
art-go-to = Ir a: { $room }
art-walk-to = Caminar hasta: { $room }
art-locked = Prohibido el paso
art-you = Usted
art-you-tag = usted
art-play = Jugar
art-watch-or-play = Mirar o jugar
art-rival-wanted = ¡Se busca rival!
art-wants-a-word = quiere hablar
art-gesture =
    { $gesture ->
        [nod] asiente
        [shrug] se encoge de hombros
        [laugh] se ríe
        [frown] frunce el ceño
        [bow] hace una reverencia
       *[wave] saluda
    }
art-deed-steal = ¡Robo!
art-deed-try-steal = ¡Robo fallido!
art-deed-assault = ¡Agresión!
art-deed-arrest = ¡Detención!
art-deed-accuse = ¡Mentira!
art-deed-confiscate = ¡Decomiso!
art-deed-gave = Entregado
art-deed-pay = Pagado
art-deed-tell = psst…
art-deed-quest = Una misión
art-deed-promote = ¡Ascenso!
art-deed-quest-done = ¡Misión cumplida!
art-site-locked = prohibido el paso
art-site-unexplored = sin explorar
art-site-goal = su objetivo
