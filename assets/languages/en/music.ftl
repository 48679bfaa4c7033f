interval-repeat = repeat
interval-step = step
interval-skip = skip

# The lesson's sentence, by the interval and by where its first note is.
lesson-repeat-line = The same line again: a repeat!
lesson-repeat-space = The same space again: a repeat!
lesson-step-line = Line to space: a step!
lesson-step-space = Space to line: a step!
lesson-skip-line = Line to next line: a skip!
lesson-skip-space = Space to next space: a skip!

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
music-do-re-mi-b = ti
# Which of the two this language's teachers use, for when the settings choose neither.
music-usual-name = { $letter }
