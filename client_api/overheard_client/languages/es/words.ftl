### Model-translated from English. No native speaker has checked it.

-currency = monedas
-currency-one = moneda
-town = ciudad
-the-town = la { -town }
-street = calle
-streets = { -street }s
-rank = rango
-cells = el calabozo

money =
    { $amount } { COUNT($amount) ->
        [one] { -currency-one }
       *[other] { -currency }
    }
contractions = a el=al, de el=del, con mí=conmigo, y I*=e I, y i*=e i, o O*=u O, o o*=u o
full-stop = {"."}
word-you = usted
word-i = yo
word-me = mí
word-stranger = una persona desconocida

pile = montón de { -currency }
pile-article = el
pile-looks = Un montoncito de { -currency }.
