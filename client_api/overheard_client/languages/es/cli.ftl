### Model-translated from English. No native speaker has checked it.

cli-is-open = { $name } abre sus puertas en { $url }
cli-continues = { $name } continúa en { $url }
cli-operator-link = La página de administración, solo para usted: { $url }
cli-operator-key = La página de administración es { $url } y su clave se obtiene con: { $command }
cli-how-to-play = Abra el primer enlace para jugar. Ctrl-C lo detiene todo.
cli-other-languages = Esta carpeta guarda también un mundo en otro idioma. Vuelva a él con { $options }.
cli-stopped = Se ha detenido. El mundo queda guardado en { $folder }.
