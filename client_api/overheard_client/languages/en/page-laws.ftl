### What the page needs of the laws.

fact-fine = { $agent } fined { $target } { MONEY($quantity) }{ in-room }
