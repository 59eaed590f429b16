### What `overheard play` and `overheard serve` print.

# $name is the scenario's. Keep $url last, so that a terminal makes a link of it.
cli-is-open = { $name } is open at { $url }
cli-continues = { $name } continues at { $url }
cli-operator-link = The operator's page, for you alone: { $url }
cli-operator-key = The operator's page is { $url } and its key is shown by: { $command }
cli-how-to-play = Open the first link to play. Ctrl-C stops everything.
# $options are such as "--language en".
cli-other-languages = This folder also keeps a world in another language. Go back to it with { $options }.
cli-stopped = Stopped. The world is kept in { $folder }.
