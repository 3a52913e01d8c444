- id: perceptron-inside-band
  skills: [perceptron-output]
  prompt:
    es: >-
      Con $\theta = 0.5$, un ejemplo con $d = +1$ da $v = 0.3$. ¿Qué hace el perceptrón durante
      el entrenamiento?
    en: >-
      With $\theta = 0.5$, an example with $d = +1$ gives $v = 0.3$. What does the perceptron
      do in training?
  options:
    - id: yes-keep
      text:
        es: Responde $+1$ y conserva los pesos.
        en: It answers $+1$ and keeps its weights.
      feedback:
        es: El signo es el correcto, pero $0.3$ no supera el umbral.
        en: The sign is right, but $0.3$ does not clear the threshold.
      misconception: perceptron-band-ignored
    - id: zero-keep
      text:
        es: Responde $0$ y conserva los pesos.
        en: It answers $0$ and keeps its weights.
      feedback:
        es: La salida sí es $0$. Pero ¿es esa la que se deseaba?
        en: The output is indeed $0$. But is that the one we wanted?
      misconception: perceptron-undecided-accepted
    - id: zero-correct
      text:
        es: Responde $0$ y corrige los pesos.
        en: It answers $0$ and corrects its weights.
      feedback:
        es: 'Sí: la banda obliga a acertar con holgura.'
        en: 'Yes: the band makes it be right with room to spare.'
    - id: no-correct
      text:
        es: Responde $-1$ y corrige los pesos.
        en: It answers $-1$ and corrects its weights.
      feedback:
        es: 'No alcanzar $\theta$ no es decir «no»: para eso hace falta $v < -\theta$.'
        en: 'Falling short of $\theta$ is not a no: that takes $v < -\theta$.'
  answer: zero-correct
  hints:
    - es: 'Son dos preguntas: cuál es la salida y si coincide con $d$.'
      en: 'There are two questions here: what the output is, and whether it matches $d$.'
    - es: Entre $-\theta$ y $\theta$ la salida es $0$, y se corrige siempre que $y \ne d$.
      en: >-
        Between $-\theta$ and $\theta$ the output is $0$, and any $y \ne d$ is corrected.
  solution:
    es: >-
      Como $0.3$ cae entre $-0.5$ y $0.5$, la salida es $0$. No es la deseada, así que se corrige.
    en: >-
      Since $0.3$ lies between $-0.5$ and $0.5$, the output is $0$. That is not the desired one,
      so it is corrected.

- id: perceptron-negative-weight
  skills: [perceptron-output]
  prompt:
    es: >-
      En el mapa de la unidad O, el píxel central tiene un peso muy negativo. Llega una imagen
      con papel ($-1$) en ese píxel. ¿Qué aporta a la entrada neta?
    en: >-
      In the O unit's map, the centre pixel has a strongly negative weight. An image arrives with
      paper ($-1$) at that pixel. What does it do to the net input?
  options:
    - id: raises
      text:
        es: 'La sube: es un voto a favor de la O.'
        en: 'It raises it: a vote for O.'
      feedback:
        es: 'Eso es: un centro vacío es justo lo que se espera de una O.'
        en: 'That''s it: an empty centre is just what an O should have.'
    - id: lowers
      text:
        es: 'La baja: es un voto en contra de la O.'
        en: 'It lowers it: a vote against O.'
      feedback:
        es: Eso pasaría con tinta. Multiplica el peso por la entrada que llegó.
        en: Ink would do that. Multiply the weight by the input that arrived.
    - id: nothing
      text:
        es: 'Nada: solo votan los píxeles con tinta.'
        en: 'Nothing: only inked pixels vote.'
      feedback:
        es: Sería así si el papel valiera $0$, pero vale $-1$.
        en: That would hold if paper were $0$, but it is $-1$.
      misconception: perceptron-off-as-zero
  answer: raises
  hints:
    - es: Piensa en cómo es el centro de una O.
      en: Think what the centre of an O looks like.
    - es: Cada píxel aporta $w_i x_i$, con los signos de ambos.
      en: Each pixel contributes $w_i x_i$, with the signs of both.
  solution:
    es: >-
      Un peso negativo por una entrada $-1$ da un aporte positivo. Ese peso premia el papel tanto
      como castiga la tinta.
    en: >-
      A negative weight times an input of $-1$ is positive. That weight rewards paper as much
      as it penalises ink.

- id: perceptron-narrowly-right
  skills: [perceptron-update]
  prompt:
    es: >-
      Sin banda de indecisión, un ejemplo con $d = +1$ da $v = 0.01$. ¿Qué les pasa a los pesos?
    en: >-
      With no band of indecision, an example with $d = +1$ gives $v = 0.01$. What happens to the
      weights?
  options:
    - id: full
      text:
        es: Se les suma $\eta\, x$, para afianzar el acierto.
        en: They gain $\eta\, x$, to reinforce the right answer.
      feedback:
        es: Reforzar los aciertos es lo que hace la regla de Hebb.
        en: Reinforcing right answers is what Hebb's rule does.
      misconception: perceptron-update-on-right
    - id: partial
      text:
        es: Cambian en proporción a lo que le falta a $v$ para llegar a $1$.
        en: They change in proportion to how far $v$ is from $1$.
      feedback:
        es: Esa es la idea de la regla delta. El perceptrón compara $d$ con $y$, no con $v$.
        en: >-
          That is the idea of the delta rule. The perceptron compares $d$ with $y$, not with $v$.
    - id: none
      text:
        es: Quedan igual, por muy estrecho que haya sido el margen del acierto.
        en: They stay as they are, however narrow the margin.
      feedback:
        es: Sí. Por eso la frontera final puede pasar rozando un ejemplo.
        en: Yes. That is why the final boundary may graze an example.
    - id: bias
      text:
        es: Quedan igual, pero el sesgo sube un paso.
        en: They stay as they are, but the bias goes up a step.
      feedback:
        es: El sesgo se corrige junto con los pesos, nunca por separado.
        en: The bias is corrected along with the weights, never on its own.
  answer: none
  hints:
    - es: ¿Cuál es la salida $y$?
      en: What is the output $y$?
    - es: La regla solo distingue entre acertar y fallar.
      en: The rule tells only right from wrong.
  solution:
    es: Como $v > 0$, la salida es $+1$, igual a $d$. Sin error no hay corrección.
    en: Since $v > 0$, the output is $+1$, which equals $d$. No mistake, no correction.

- id: perceptron-which-way
  skills: [perceptron-update]
  prompt:
    es: >-
      La unidad B responde $+1$ ante una E, y se corrige. ¿Qué pasa con los pesos de los píxeles
      donde esa E tiene **papel** ($-1$)?
    en: >-
      The B unit answers $+1$ to an E, and is corrected. What happens to its weights at the pixels
      where that E has **paper** ($-1$)?
  options:
    - id: fall
      text:
        es: Bajan, igual que los de los píxeles con tinta.
        en: They fall, like those at the inked pixels.
      feedback:
        es: Bajar un peso que multiplica a $-1$ sube $v$, y queremos que baje.
        en: Lowering a weight that multiplies $-1$ raises $v$, and we want it to fall.
      misconception: perceptron-input-dropped
    - id: rise
      text:
        es: Suben, al revés que los de los píxeles con tinta.
        en: They rise, unlike those at the inked pixels.
      feedback:
        es: 'Sí: así la unidad aprende a exigir tinta donde la E no la tiene.'
        en: 'Yes: the unit learns to ask for ink where the E has none.'
    - id: stay
      text:
        es: 'No cambian: solo se corrigen los píxeles con tinta.'
        en: 'They stay put: only inked pixels are corrected.'
      feedback:
        es: Solo una entrada $0$ dejaría quieto su peso, y el papel vale $-1$.
        en: Only an input of $0$ would leave its weight alone, and paper is $-1$.
      misconception: perceptron-off-as-zero
    - id: shrink
      text:
        es: Se acercan a cero, sea cual sea su signo.
        en: They move towards zero, whatever their sign.
      feedback:
        es: El cambio no depende del valor que ya tenga el peso.
        en: The change does not depend on the value that the weight already has.
  answer: rise
  hints:
    - es: ¿Qué debía responder la unidad B ante una E?
      en: What should the B unit have said to an E?
    - es: Cada peso cambia en $\eta\, d\, x_i$.
      en: Each weight changes by $\eta\, d\, x_i$.
  solution:
    es: >-
      Aquí $d = -1$ y $x_i = -1$, así que el cambio es $\eta \cdot (-1) \cdot (-1) = +\eta$. Al
      subir esos pesos, baja la entrada neta de la E.
    en: >-
      Here $d = -1$ and $x_i = -1$, so the change is $\eta \cdot (-1) \cdot (-1) = +\eta$. Raising
      those weights lowers the E's net input.

- id: perceptron-after-correction
  skills: [perceptron-update]
  prompt:
    es: >-
      El perceptrón acaba de corregir sus pesos por un ejemplo que falló. ¿Qué puedes asegurar?
    en: >-
      The perceptron has just corrected its weights on an example that it got wrong. What can
      you be sure of?
  options:
    - id: now-right
      text:
        es: Que, si se le presenta ese ejemplo otra vez, lo acertará.
        en: Shown that example again, it will get it right.
      feedback:
        es: El paso es fijo. Si $v = -5$ y la corrección le suma $0.4$, sigue fallando.
        en: The step is fixed. If $v = -5$ and the correction adds $0.4$, it is still wrong.
    - id: closer
      text:
        es: Que la $v$ de ese ejemplo se movió en el sentido de $d$.
        en: That example's $v$ has moved in the direction of $d$.
      feedback:
        es: Sí, y es lo único seguro.
        en: Yes, and that is all you can be sure of.
    - id: others-safe
      text:
        es: Que los ejemplos que ya acertaba siguen saliendo bien.
        en: The examples that were right before are still right.
      feedback:
        es: >-
          Todos comparten los pesos: al mover la frontera, alguno puede quedar del lado equivocado.
        en: >-
          They all share the weights: as the boundary moves, one may end up on the wrong side.
      misconception: perceptron-stops-early
  answer: closer
  hints:
    - es: ¿Tiene en cuenta la regla por cuánto falló? ¿Y los demás ejemplos?
      en: Does the rule consider how badly it missed? Or the other examples?
    - es: Con $n$ entradas bipolares, la corrección cambia $v$ en $\eta\, d\,(n + 1)$.
      en: With $n$ bipolar inputs, the correction changes $v$ by $\eta\, d\,(n + 1)$.
  solution:
    es: >-
      La entrada neta de ese ejemplo da un paso fijo en el sentido correcto. Puede no alcanzar,
      y puede estropear otros ejemplos.
    en: >-
      That example's net input takes a fixed step the right way. It may not be enough, and it
      may spoil other examples.

- id: perceptron-which-units
  skills: [perceptron-training]
  prompt:
    es: >-
      Hay siete unidades, una por letra. Ante una C, las unidades C y D responden $+1$ y las otras
      cinco, $-1$. ¿Cuáles se corrigen?
    en: >-
      There are seven units, one for each letter. Shown a C, units C and D answer $+1$ and the
      other five $-1$. Which are corrected?
  options:
    - id: d
      text:
        es: 'Solo la D: a sus pesos se les resta la imagen.'
        en: 'D alone: the image is subtracted from it.'
      feedback:
        es: 'Sí: es la única cuya salida no es la deseada.'
        en: 'Yes: it is the only one whose output is not the desired one.'
    - id: c
      text:
        es: 'Solo la C: a sus pesos se les suma la imagen.'
        en: 'C alone: the image is added to it.'
      feedback:
        es: La unidad C dijo lo que debía. Las unidades no compiten entre sí.
        en: The C unit said what it should. The units do not compete.
    - id: all
      text:
        es: Las siete, porque la respuesta conjunta falló.
        en: All seven, since the joint answer was wrong.
      feedback:
        es: Cada unidad responde por su propia salida, y seis acertaron.
        en: Each unit answers for its own output, and six were right.
      misconception: perceptron-update-on-right
    - id: none
      text:
        es: Ninguna, porque la C reconoció su letra.
        en: None, since C recognised its letter.
      feedback:
        es: 'Las demás también tienen una salida deseada: $-1$.'
        en: 'The others have a desired output too: $-1$.'
  answer: d
  hints:
    - es: Escribe la salida deseada de cada unidad.
      en: Write down each unit's desired output.
    - es: >-
        Cada unidad es un perceptrón independiente, que se corrige solo si su $y$ difiere de su
        $d$.
      en: >-
        Each unit is a perceptron in its own right, corrected only if its $y$ differs from its
        $d$.
  solution:
    es: >-
      Se desea $+1$ de la C y $-1$ de las demás. Solo falla la D, y como su $d = -1$, sus pesos
      cambian en $-\eta\, x$.
    en: >-
      We want $+1$ from C and $-1$ from the rest. Only D is wrong, and since its $d = -1$, its
      weights change by $-\eta\, x$.

- id: perceptron-when-to-stop
  skills: [perceptron-training]
  prompt:
    es: >-
      En una época de 20 ejemplos, el perceptrón falla solo el décimo, se corrige y acierta los
      diez restantes. ¿Qué sigue?
    en: >-
      In an epoch of 20 examples, the perceptron gets only the tenth wrong, is corrected, and
      gets the last ten right. What next?
  options:
    - id: stop
      text:
        es: 'Terminar: el único error ya quedó corregido.'
        en: 'Stop: the only mistake has been corrected.'
      feedback:
        es: Los nueve primeros se probaron con unos pesos que ya no existen.
        en: The first nine were tried on weights that no longer exist.
      misconception: perceptron-stops-early
    - id: tenth
      text:
        es: Repetir solo el décimo hasta acertarlo, y terminar.
        en: Repeat just the tenth until it is right, then stop.
      feedback:
        es: Cada nueva corrección podría estropear cualquiera de los otros.
        en: Each further correction could spoil any of the others.
    - id: again
      text:
        es: Otra época, con los pesos tal como quedaron.
        en: Another epoch, with the weights as they stand.
      feedback:
        es: 'Sí: falta una época completa sin cambios.'
        en: 'Yes: we still need a whole epoch with no change.'
    - id: reset
      text:
        es: Otra época, volviendo a los pesos iniciales.
        en: Another epoch, back at the starting weights.
      feedback:
        es: Perdería lo aprendido y repetiría los mismos errores.
        en: It would lose what it had learnt and repeat the same mistakes.
  answer: again
  hints:
    - es: ¿Con qué ejemplos se han probado los pesos actuales?
      en: On which examples have the present weights been tried?
    - es: >-
        Una corrección cambia la entrada neta de otros ejemplos, no solo la del que falló.
      en: >-
        A correction changes the net input of other examples, not just the one that was wrong.
  solution:
    es: >-
      Los pesos actuales solo se han probado con los diez últimos ejemplos. Se continúa con ellos
      hasta completar una época sin cambios.
    en: >-
      The present weights have been tried only on the last ten examples. We carry on with them
      until a whole epoch changes nothing.

- id: perceptron-rate-from-zero
  skills: [perceptron-training]
  prompt:
    es: >-
      Desde pesos y sesgo en cero, sin banda de indecisión, un perceptrón converge en 8 épocas
      con $\eta = 1$. ¿Qué ocurre si repites el entrenamiento con $\eta = 0.1$?
    en: >-
      From zero weights and bias, with no band of indecision, a perceptron converges in 8 epochs
      at $\eta = 1$. What happens if you repeat the run at $\eta = 0.1$?
  options:
    - id: slower
      text:
        es: Tarda unas 80 épocas y llega a la misma frontera.
        en: It takes about 80 epochs to reach the same boundary.
      feedback:
        es: >-
          Los pasos son diez veces menores, pero también lo son los pesos que deben corregir.
        en: >-
          The steps are a tenth of the size, but so are the weights that they have to correct.
    - id: same
      text:
        es: Tarda 8 épocas y llega a la misma frontera.
        en: It takes 8 epochs to reach the same boundary.
      feedback:
        es: 'Sí: todo queda multiplicado por $0.1$ y ningún signo cambia.'
        en: 'Yes: everything is multiplied by $0.1$, and no sign changes.'
    - id: finer
      text:
        es: Tarda más, pero deja una frontera mejor centrada.
        en: It takes longer, but centres the boundary better.
      feedback:
        es: La regla no centra la frontera con ninguna tasa.
        en: The rule does not centre the boundary at any rate.
      misconception: perceptron-unique-solution
    - id: faster
      text:
        es: Tarda menos, porque ya no se pasa de largo.
        en: It takes less time, as it no longer overshoots.
      feedback:
        es: >-
          ¿Pasarse respecto de qué? Desde cero, no hay otra escala que la de la propia tasa.
        en: >-
          Overshoots compared with what? From zero, the rate itself is the only scale there is.
  answer: same
  hints:
    - es: Haz las dos primeras correcciones con cada tasa y compara.
      en: Make the first two corrections at each rate and compare.
    - es: Desde cero, $w = \eta \sum d\, x$, y la salida solo depende del signo de $v$.
      en: >-
        From zero, $w = \eta \sum d\, x$, and the output depends only on the sign of $v$.
  solution:
    es: >-
      Los pesos, el sesgo y las entradas netas son la décima parte en todo momento. Los signos
      no cambian, así que se repiten los mismos errores y sale la misma frontera.
    en: >-
      The weights, bias and net inputs are a tenth of the size throughout. The signs are unchanged,
      so the same mistakes are made and the same boundary results.

- id: perceptron-xor
  skills: [perceptron-convergence]
  prompt:
    es: >-
      Entrenas un perceptrón con los cuatro ejemplos de XOR y sigue cometiendo errores. ¿Qué puede
      resolverlo?
    en: >-
      You train a perceptron on the four examples of XOR and it keeps making mistakes. What could
      fix that?
  options:
    - id: epochs
      text:
        es: Reducir la tasa y darle muchas más épocas.
        en: A lower rate and many more epochs.
      feedback:
        es: Buscaría con más paciencia una recta que no existe.
        en: It would search more patiently for a line that does not exist.
      misconception: perceptron-always-converges
    - id: restart
      text:
        es: Reiniciar con otros pesos al azar hasta que salga.
        en: Restarting from new random weights until it works.
      feedback:
        es: Si hubiera solución, la encontraría desde cualquier inicio.
        en: If there were a solution, it would find one from any start.
    - id: feature
      text:
        es: Añadir una tercera entrada, igual a $x_1 x_2$.
        en: Giving it a third input, equal to the product $x_1 x_2$.
      feedback:
        es: 'Sí: con ella, los ejemplos se vuelven separables.'
        en: 'Yes: with it, the examples become separable.'
    - id: band
      text:
        es: Abrir una banda de indecisión bien ancha.
        en: A good wide band of indecision.
      feedback:
        es: 'La banda exige más: separar y, además, con holgura.'
        en: 'A band asks for more: to separate, and with room to spare.'
  answer: feature
  hints:
    - es: ¿Falla la búsqueda, o no hay nada que encontrar?
      en: Is the search failing, or is there nothing to find?
    - es: >-
        Solo converge si los ejemplos son linealmente separables. ¿Qué opción cambia los ejemplos?
      en: >-
        It converges only on linearly separable examples. Which option changes the examples?
  solution:
    es: >-
      Ninguna recta separa XOR. Pero $x_1 x_2$ vale $-1$ justo cuando las entradas difieren, y
      basta darle un peso negativo. Una capa oculta sirve para lo mismo: fabricar entradas nuevas.
    en: >-
      No line separates XOR. But $x_1 x_2$ is $-1$ exactly when the inputs differ, so a negative
      weight on it does the job. A hidden layer serves the same end: it makes new inputs.

- id: perceptron-not-yet
  skills: [perceptron-convergence]
  prompt:
    es: >-
      Tras 100 épocas con datos de unos sensores, el perceptrón aún comete errores. ¿Qué puedes
      concluir?
    en: >-
      After 100 epochs on some sensor data, the perceptron is still making mistakes. What can
      you conclude?
  options:
    - id: inseparable
      text:
        es: Que los datos no son linealmente separables.
        en: The data are not linearly separable.
      feedback:
        es: >-
          Es posible, pero «un número finito de correcciones» puede ser enorme si las clases casi
          se tocan.
        en: >-
          They may not be, but “a finite number of corrections” can be huge when the classes nearly
          touch.
    - id: will
      text:
        es: Que, con suficientes épocas, acabará por converger.
        en: Given enough epochs, it is bound to converge.
      feedback:
        es: Solo si los datos son separables, y eso no lo sabes.
        en: Only if the data are separable, and you do not know that.
      misconception: perceptron-always-converges
    - id: rate
      text:
        es: Que la tasa de aprendizaje es demasiado grande.
        en: The learning rate is too large for these data.
      feedback:
        es: Con datos separables converge con cualquier tasa positiva.
        en: On separable data it converges at any positive rate.
    - id: unknown
      text:
        es: Que aún no se sabe si los datos son separables.
        en: Whether the data are separable is still open.
      feedback:
        es: 'Sí: el teorema no dice que basten 100 épocas.'
        en: 'Yes: the theorem does not say that 100 epochs will do.'
  answer: unknown
  hints:
    - es: ¿Dice el teorema cuántas épocas hacen falta?
      en: Does the theorem say how many epochs it takes?
    - es: >-
        Si son separables, el número de correcciones es finito, pero crece al estrecharse el hueco
        entre las clases.
      en: >-
        If they are separable the number of corrections is finite, but it grows as the gap between
        the classes narrows.
  solution:
    es: >-
      Converger demuestra que los datos son separables. No haber convergido todavía no demuestra
      lo contrario: puede no haber frontera, o haberla en un hueco muy estrecho.
    en: >-
      Converging proves that the data are separable. Not having converged yet does not prove the
      opposite: there may be no boundary, or one in a very narrow gap.

- id: perceptron-two-teams
  skills: [perceptron-convergence]
  prompt:
    es: >-
      Dos equipos entrenan un perceptrón con los mismos ejemplos, en distinto orden. Ambos convergen,
      pero a fronteras distintas. ¿Cómo se explica?
    en: >-
      Two teams train a perceptron on the same examples, in different orders. Both converge, but
      to different boundaries. Why?
  options:
    - id: bug
      text:
        es: 'Un equipo calculó mal: la solución es única.'
        en: 'One team slipped up: the solution is unique.'
      feedback:
        es: Dibuja dos grupos de puntos bien separados. ¿Cuántas rectas caben entre ellos?
        en: Draw two well-separated groups of points. How many lines fit between them?
      misconception: perceptron-unique-solution
    - id: many
      text:
        es: Hay muchas fronteras válidas y cada equipo dio con una de ellas.
        en: Many boundaries fit the examples, and each team found one.
      feedback:
        es: 'Sí: la regla se detiene en la primera que sirve.'
        en: 'Yes: the rule stops at the first that works.'
    - id: unfinished
      text:
        es: 'Faltan épocas: si continúan, las fronteras coincidirán.'
        en: 'They stopped too soon: more epochs would make them agree.'
      feedback:
        es: Ya no hay errores, así que más épocas no cambiarían nada.
        en: There are no mistakes left, so more epochs would change nothing.
    - id: inseparable
      text:
        es: Los ejemplos no son linealmente separables.
        en: The examples are not linearly separable.
      feedback:
        es: Si no lo fueran, ninguno habría convergido.
        en: In that case neither would have converged.
  answer: many
  hints:
    - es: ¿Qué tiene que cumplir una frontera para que la regla se detenga?
      en: What must a boundary do for the rule to stop?
    - es: Una frontera que separa sigue separando si se mueve lo bastante poco.
      en: A boundary that separates still does so if it is moved little enough.
  solution:
    es: >-
      Hay infinitas soluciones. Otro orden produce otros errores y otras correcciones, y lleva
      a otra de ellas.
    en: >-
      There are infinitely many solutions. Another order brings other mistakes and other corrections,
      and leads to another of them.

- id: perceptron-new-parts
  skills: [perceptron-convergence]
  prompt:
    es: >-
      Un perceptrón convergió con 40 imágenes de piezas. ¿Cómo averiguas si servirá con las piezas
      de mañana?
    en: >-
      A perceptron has converged on 40 images of parts. How do you find out whether it will cope
      with tomorrow's parts?
  options:
    - id: theorem
      text:
        es: 'No hace falta: lo asegura el teorema de convergencia.'
        en: 'There is no need: the convergence theorem says it will.'
      feedback:
        es: El teorema solo habla de esas 40 imágenes.
        en: The theorem speaks only of those 40 images.
      misconception: perceptron-training-is-enough
    - id: epochs
      text:
        es: 'Mirando cuántas épocas tardó: si fueron pocas, servirá.'
        en: 'See how many epochs it took: if few, it will cope.'
      feedback:
        es: >-
          Con muchos píxeles y pocos ejemplos, hasta unas etiquetas al azar pueden aprenderse
          rápido.
        en: With many pixels and few examples, even random labels can be learnt quickly.
    - id: shuffle
      text:
        es: Presentándole las 40 en otro orden y contando aciertos.
        en: Show it the 40 in another order and count the hits.
      feedback:
        es: 'Con los pesos ya fijos, el orden da igual: acertará las 40.'
        en: 'With the weights now fixed, order makes no difference: it will get all 40.'
    - id: fresh
      text:
        es: Contando sus aciertos con imágenes que no haya visto.
        en: Count its hits on images that it has never seen.
      feedback:
        es: 'Sí: así se mide la generalización.'
        en: 'Yes: that is how generalisation is measured.'
  answer: fresh
  hints:
    - es: ¿Qué prueba podría salir mal?
      en: Which test could possibly go badly?
    - es: >-
        Toda solución acierta el entrenamiento; las soluciones se distinguen fuera de él.
      en: Every solution is right on the training set; they differ outside it.
  solution:
    es: >-
      El 100 % en el entrenamiento es la condición de parada, no una medida de calidad. Hay que
      probar con imágenes que no intervinieron en los pesos.
    en: >-
      A score of 100% in training is the stopping condition, not a measure of quality. Test on
      images that had no part in setting the weights.

- id: perceptron-noisy-map
  skills: [perceptron-convergence]
  prompt:
    es: >-
      Tras converger desde pesos al azar, con una tasa muy pequeña, el mapa de pesos aún parece
      ruido. ¿Cómo se verá después de 1000 épocas más con los mismos ejemplos?
    en: >-
      After converging from random weights at a very small rate, a weight map still looks like
      noise. How will it look after 1,000 more epochs on the same examples?
  options:
    - id: same
      text:
        es: 'Idéntico: no cambiará ni un solo peso.'
        en: 'Identical: not one weight will change.'
      feedback:
        es: 'Sí: sin errores no hay aprendizaje.'
        en: 'Yes: no mistakes, no learning.'
    - id: sharper
      text:
        es: Con la letra más marcada sobre el mismo ruido.
        en: With the letter bolder, over the same noise.
      feedback:
        es: Para eso tendría que seguir sumando letras que ya acierta.
        en: For that it would have to go on adding letters that it already gets right.
      misconception: perceptron-update-on-right
    - id: zero-start
      text:
        es: Igual al que se obtiene partiendo de cero.
        en: Like the map that a zero start gives.
      feedback:
        es: No hay una solución única a la que tiendan todos los inicios.
        en: There is no single solution that every start tends towards.
      misconception: perceptron-unique-solution
    - id: faded
      text:
        es: Con el ruido atenuado y la letra igual.
        en: With the noise faded and the letter unchanged.
      feedback:
        es: 'Nada en la regla encoge los pesos: solo suma o resta ejemplos.'
        en: 'Nothing in the rule shrinks weights: it only adds or subtracts examples.'
  answer: same
  hints:
    - es: ¿Cuántos errores cometerá en la próxima época?
      en: How many mistakes will it make in the next epoch?
    - es: Converger significa completar una época sin cambios.
      en: To converge is to complete an epoch with no change.
  solution:
    es: >-
      Tras una época sin cambios, la siguiente encuentra los mismos pesos y los mismos ejemplos.
      El ruido inicial se queda para siempre.
    en: >-
      After an epoch with no change, the next meets the same weights and the same examples. The
      starting noise is there for good.

- id: perceptron-before
  skills: [perceptron-update]
  use: before
  prompt:
    es: >-
      Un perceptrón recibe $x = (1;\ {-1})$ y responde $-1$, pero debía responder $+1$. ¿Qué hace
      su regla de aprendizaje?
    en: >-
      A perceptron receives $x = (1,\ {-1})$ and answers $-1$, but should have answered $+1$.
      What does its learning rule do?
  options:
    - id: a
      text:
        es: Baja $w_1$ y sube $w_2$
        en: It lowers $w_1$ and raises $w_2$
      feedback:
        es: Eso reforzaría la respuesta equivocada.
        en: That would strengthen the wrong answer.
      misconception: perceptron-sign-reversed
    - id: b
      text: {es: Sube los dos pesos, en: It raises both weights}
      feedback:
        es: Cada cambio depende también del signo de su entrada.
        en: Each change also depends on the sign of its input.
      misconception: perceptron-input-dropped
    - id: c
      text:
        es: Sube $w_1$ y baja $w_2$
        en: It raises $w_1$ and lowers $w_2$
    - id: d
      text: {es: Baja los dos pesos, en: It lowers both weights}
      feedback:
        es: >-
          Las entradas tienen signos contrarios, y sus pesos se mueven en sentidos contrarios.
        en: The inputs have opposite signs, so their weights move opposite ways.
  answer: c
  solution:
    es: >-
      Cada peso cambia en $\eta\, d\, x_i$: el primero en $+\eta$ y el segundo en $-\eta$.
    en: >-
      Each weight changes by $\eta\, d\, x_i$: the first by $+\eta$ and the second by $-\eta$.

- id: perceptron-after
  skills: [perceptron-update]
  use: after
  prompt:
    es: >-
      Un perceptrón recibe $x = (1;\ {-1})$ y responde $+1$, pero debía responder $-1$. ¿Qué hace
      su regla de aprendizaje?
    en: >-
      A perceptron receives $x = (1,\ {-1})$ and answers $+1$, but should have answered $-1$.
      What does its learning rule do?
  options:
    - id: a
      text:
        es: Sube $w_1$ y baja $w_2$
        en: It raises $w_1$ and lowers $w_2$
      feedback:
        es: Eso reforzaría la respuesta equivocada.
        en: That would strengthen the wrong answer.
      misconception: perceptron-sign-reversed
    - id: b
      text:
        es: Baja $w_1$ y sube $w_2$
        en: It lowers $w_1$ and raises $w_2$
    - id: c
      text: {es: Baja los dos pesos, en: It lowers both weights}
      feedback:
        es: Cada cambio depende también del signo de su entrada.
        en: Each change also depends on the sign of its input.
      misconception: perceptron-input-dropped
    - id: d
      text: {es: Sube los dos pesos, en: It raises both weights}
      feedback:
        es: >-
          Las entradas tienen signos contrarios, y sus pesos se mueven en sentidos contrarios.
        en: The inputs have opposite signs, so their weights move opposite ways.
  answer: b
  solution:
    es: >-
      Cada peso cambia en $\eta\, d\, x_i$: el primero en $-\eta$ y el segundo en $+\eta$.
    en: >-
      Each weight changes by $\eta\, d\, x_i$: the first by $-\eta$ and the second by $+\eta$.
