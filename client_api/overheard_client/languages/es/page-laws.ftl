### Model-translated from English. No native speaker has checked it.

fact-fine = { $agent } { lo }mult{ ar } a { $target } con { MONEY($quantity) }{ in-room }
