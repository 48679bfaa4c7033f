interval-repeat = repetición
interval-step = paso
interval-skip = salto

# The lesson's sentence, by the interval and by where its first note is.
lesson-repeat-line = La misma línea: ¡una repetición!
lesson-repeat-space = El mismo espacio: ¡una repetición!
lesson-step-line = De línea a espacio: ¡un paso!
lesson-step-space = De espacio a línea: ¡un paso!
lesson-skip-line = De una línea a la siguiente: ¡un salto!
lesson-skip-space = De un espacio al siguiente: ¡un salto!

# Note names as letters, and as syllables with do on C.
music-letters-c = C
music-letters-d = D
music-letters-e = E
music-letters-f = F
music-letters-g = G
music-letters-a = A
music-letters-b = B
music-do-re-mi-c = do
music-do-re-mi-d = re
music-do-re-mi-e = mi
music-do-re-mi-f = fa
music-do-re-mi-g = sol
music-do-re-mi-a = la
music-do-re-mi-b = si
# Which of the two this language's teachers use, for when the settings choose neither.
music-usual-name = { $syllable }
