# Preguntas sobre una escena. Las `-aloud` las lee un compañero, sin respuestas a la vista.
picture-seen = ¿Cuál de estos has visto?
picture-seen-aloud = ¿Qué has visto: { $one-the } o { $other-the }?
picture-missing = ¿Cuál de estos no estaba?
picture-missing-aloud = ¿Qué faltaba: { $one-the } o { $other-the }?
picture-giant = ¿Qué cosita se había vuelto gigante?
picture-flying = ¿Quién volaba con { $thing-the }?
picture-wearing = ¿Quién llevaba { $thing-the }?
picture-holder = ¿Qué había dentro { $thing-of }?
picture-stand = ¿Qué había encima { $thing-of }?
picture-shelter = ¿Qué había debajo { $thing-of }?
picture-colour = ¿De qué color era { $thing-the }?
picture-where = ¿Dónde estaba { $thing-the }?
picture-where-aloud = ¿Dónde estaba { $thing-the }: izquierda, centro o derecha?
picture-facing = ¿Hacia dónde miraba { $thing-the }?
picture-facing-aloud = ¿Miraba { $thing-the } a la izquierda o a la derecha?
picture-count =
    { $thing-gender ->
        [f] ¿Cuántas { $thing-plural } había?
       *[m] ¿Cuántos { $thing-plural } había?
    }
picture-highest = ¿Cuál de estos estaba más arriba?
picture-highest-aloud = ¿Qué estaba más arriba: { $one-the } o { $other-the }?
picture-next-to = ¿Qué había al lado { $thing-of }?
picture-piece = ¿Qué trozo es del dibujo?
picture-piece-aloud = ¿Qué había cerca { $thing-of }, y a qué lado?

picture-pair = { $one }, { $other }
picture-left = izquierda
picture-middle = centro
picture-right = derecha
picture-red =
    { $thing-gender ->
        [f] roja
       *[m] rojo
    }
picture-yellow =
    { $thing-gender ->
        [f] amarilla
       *[m] amarillo
    }
picture-green = verde
picture-blue = azul
