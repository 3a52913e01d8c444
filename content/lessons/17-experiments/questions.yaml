- id: experiments-two-changes
  skills: [experiment-variables]
  prompt:
    es: >-
      A usa $\eta = 0.1$ y 5 unidades; B, $\eta = 0.5$ y 20. En 50 ejecuciones, B converge
      claramente antes. ¿Qué sabes?
    en: >-
      A uses $\eta = 0.1$ and 5 units; B uses $\eta = 0.5$ and 20. Over 50 runs, B clearly
      converges sooner. What do you know?
  options:
    - id: a
      text:
        es: Que subir la tasa acelera el entrenamiento.
        en: That raising the rate speeds up training.
      feedback: {es: También cambió la red., en: The network changed too.}
      misconception: experiments-confounded
    - id: b
      text:
        es: Que esa combinación es más rápida, pero no por qué.
        en: That this combination is quicker, but not why.
    - id: c
      text:
        es: Que tanto la tasa como las unidades ayudan.
        en: That both the rate and the units help.
      feedback:
        es: Una podría estorbar y la otra compensarlo.
        en: One might hinder while the other makes up for it.
    - id: d
      text:
        es: 'Nada todavía: faltan más ejecuciones.'
        en: 'Nothing yet: more runs are needed.'
      feedback:
        es: La diferencia ya es clara, y repetir no separa sus causas.
        en: The gap is already clear, and repeating does not separate its causes.
  answer: b
  hints:
    - es: Cuenta las cosas que cambian.
      en: Count the things that change.
  solution:
    es: >-
      Cambian dos variables juntas. Para separarlas, prueba las cuatro combinaciones.
    en: Two variables change together. To separate them, try all four combinations.

- id: experiments-capped
  skills: [experiment-variables]
  prompt:
    es: >-
      Con un tope de 500 épocas, 10 ejecuciones convergen en 100 de media y otras 10 no convergen.
      ¿Cuánto necesitan las 20, en promedio?
    en: >-
      With a cap of 500 epochs, 10 runs converge in a mean of 100, and 10 others do not converge.
      How long do the 20 need, on average?
  options:
    - id: a
      text: {es: Unas 100 épocas., en: About 100 epochs.}
      feedback:
        es: Eso descarta justo las lentas.
        en: That drops just the slow ones.
      misconception: experiments-censored-dropped
    - id: b
      text: {es: Exactamente 300 épocas., en: Exactly 300 epochs.}
      feedback:
        es: Eso supone que convergieron en la época 500.
        en: That assumes they converged at epoch 500.
    - id: c
      text: {es: Más de 300 épocas., en: More than 300 epochs.}
    - id: d
      text: {es: Entre 100 y 300 épocas., en: Between 100 and 300 epochs.}
      feedback:
        es: Las cortadas necesitaban más de 500, no menos.
        en: Those cut short needed more than 500, not fewer.
  answer: c
  hints:
    - es: ¿Qué sabes de una ejecución cortada?
      en: What do you know of a run that was cut short?
  solution:
    es: >-
      Contarlas como 500 da 300, y todas necesitaban más: 300 es solo una cota inferior.
    en: >-
      Counting them as 500 gives 300, and they all needed more: 300 is only a lower bound.

- id: experiments-yardstick
  skills: [experiment-variables]
  prompt:
    es: >-
      Un algoritmo genético con 30 individuos converge en 200 generaciones, y la retropropagación
      en 300 épocas. ¿Qué conviene comparar?
    en: >-
      A genetic algorithm with 30 individuals converges in 200 generations, and backpropagation
      in 300 epochs. What should you compare?
  options:
    - id: a
      text:
        es: Las 200 generaciones con las 300 épocas.
        en: The 200 generations with the 300 epochs.
      feedback:
        es: Cada generación evalúa 30 redes.
        en: Each generation evaluates 30 networks.
    - id: b
      text:
        es: El error de cada uno tras 100 de sus pasos.
        en: Each one's error after 100 of its own steps.
      feedback:
        es: Sus pasos siguen costando distinto.
        en: Their steps still cost different amounts.
    - id: c
      text:
        es: La ejecución más rápida de cada método.
        en: The quickest run of each method.
      feedback:
        es: El récord depende de la suerte.
        en: The record depends on luck.
      misconception: experiments-best-run
    - id: d
      text:
        es: Evaluaciones de la red y tiempo de cálculo.
        en: Network evaluations and computing time.
  answer: d
  hints:
    - es: ¿Cuesta lo mismo una generación que una época?
      en: Does a generation cost what an epoch does?
  solution:
    es: 'Hace falta una unidad común: el trabajo hecho y, junto a él, el tiempo.'
    en: 'A common unit is needed: the work done and, beside it, the time.'

- id: experiments-interval-means
  skills: [summary-statistics]
  prompt:
    es: >-
      Con 50 ejecuciones, el intervalo del 95 % va de 98 a 102 épocas. La siguiente tarda
      110. ¿Es raro?
    en: >-
      With 50 runs, the 95% interval is 98 to 102 epochs. The next run takes 110. Is that
      odd?
  options:
    - id: a
      text:
        es: 'Sí: el 95 % debería caer entre 98 y 102.'
        en: 'Yes: 95% should fall between 98 and 102.'
      feedback:
        es: El intervalo habla de la media.
        en: The interval is about the mean.
      misconception: experiments-interval-as-spread
    - id: b
      text:
        es: 'Sí: demuestra que el intervalo se calculó mal.'
        en: 'Yes: it shows that the interval was miscalculated.'
      feedback:
        es: Ese intervalo corresponde a una desviación de unas 7 épocas.
        en: That interval goes with a deviation of about 7 epochs.
    - id: c
      text:
        es: No, pero conviene descartarla por atípica.
        en: No, but it is best dropped as an outlier.
      feedback:
        es: Es un resultado tan válido como los otros.
        en: It is as valid a result as the others.
    - id: d
      text:
        es: 'No: las ejecuciones varían más que su media.'
        en: 'No: runs vary more than their mean does.'
  answer: d
  hints:
    - {es: Despeja $s$ del margen., en: Recover $s$ from the margin.}
  solution:
    es: >-
      Un margen de 2 con 50 ejecuciones implica $s \approx 7$. Alejarse 10 épocas es corriente.
    en: >-
      A margin of 2 with 50 runs implies $s \approx 7$. Straying by 10 epochs is ordinary.

- id: experiments-record
  skills: [summary-statistics]
  prompt:
    es: >-
      Pasas de 10 a 1000 ejecuciones del mismo método. ¿Qué número tenderá a mejorar?
    en: >-
      You go from 10 to 1,000 runs of the same method. Which number will tend to improve?
  options:
    - id: a
      text:
        es: El tiempo de la mejor ejecución.
        en: The time of the best run.
    - id: b
      text: {es: El tiempo medio., en: The mean time.}
      feedback:
        es: Se conoce mejor, pero no tiende a bajar.
        en: It is better known, but does not tend to fall.
      misconception: experiments-best-run
    - id: c
      text:
        es: La desviación estándar del tiempo.
        en: The standard deviation of the time.
      feedback:
        es: Lo que se reduce es el error estándar.
        en: It is the standard error that shrinks.
      misconception: experiments-interval-as-spread
    - id: d
      text: {es: La fracción que converge., en: The share that converges.}
      feedback:
        es: Cada ejecución tiene la misma probabilidad que antes.
        en: Each run has the same chance as before.
  answer: a
  hints:
    - es: El método no ha cambiado.
      en: The method has not changed.
  solution:
    es: >-
      Más intentos dan más ocasiones de tener suerte. Por eso el mejor caso no compara métodos.
    en: >-
      More tries give more chances to be lucky. That is why the best case cannot compare methods.

- id: experiments-no-difference
  skills: [testing-claims]
  prompt:
    es: >-
      La ventaja de A sobre B en aciertos tiene un intervalo de $-6$ a $+10$ puntos. ¿Qué
      concluyes?
    en: >-
      A's lead over B in hits has an interval from $-6$ to $+10$ points. What do you conclude?
  options:
    - id: a
      text:
        es: A y B aciertan prácticamente igual.
        en: A and B get practically the same hits.
      feedback:
        es: Una ventaja de 9 puntos también cabe.
        en: A lead of 9 points fits as well.
      misconception: experiments-overreach
    - id: b
      text:
        es: A es mejor, por unos 2 puntos.
        en: A is better, by about 2 points.
      feedback:
        es: Es el centro del intervalo, pero B también podría ganar.
        en: That is the interval's centre, but B might win too.
    - id: c
      text:
        es: Estos datos no bastan para decidir.
        en: These data are not enough to decide.
    - id: d
      text:
        es: A gana en 10 de cada 16 ejecuciones.
        en: A wins 10 of every 16 runs.
      feedback:
        es: El intervalo no cuenta victorias.
        en: The interval does not count wins.
  answer: c
  hints:
    - es: ¿Qué valores siguen siendo posibles?
      en: Which values are still possible?
  solution:
    es: >-
      Caben una ventaja, un empate y una desventaja. Afirmar un empate exige un intervalo
      angosto alrededor de cero.
    en: >-
      A lead, a tie and a loss all fit. Claiming a tie takes a narrow interval around zero.

- id: experiments-replication
  skills: [testing-claims]
  prompt:
    es: >-
      Un informe halla que el algoritmo genético tarda un 40 % menos. Con tu código tarda
      cuatro veces lo que la retropropagación. ¿Qué puedes afirmar?
    en: >-
      A report finds that the genetic algorithm takes 40% less time. With your code it takes
      four times as long as backpropagation. What can you state?
  options:
    - id: a
      text:
        es: El informe midió mal sus tiempos.
        en: The report measured its times wrongly.
      feedback:
        es: No has medido su programa.
        en: You have not measured its program.
      misconception: experiments-overreach
    - id: b
      text:
        es: La retropropagación es más rápida en cualquier problema.
        en: Backpropagation is quicker on any problem whatever.
      feedback:
        es: Probaste un problema y un programa.
        en: You tried one problem and one program.
    - id: c
      text:
        es: Mi resultado no cuenta, porque el otro está publicado.
        en: My result does not count, since the other one is published.
      feedback:
        es: Publicar permite comprobar; no vuelve cierto un resultado.
        en: Publishing allows checking; it does not make a result true.
    - id: d
      text:
        es: La ventaja no se repite con mi código y mis supuestos.
        en: The advantage does not recur with my code and assumptions.
  answer: d
  hints:
    - es: ¿Qué describen los segundos?
      en: What do seconds describe?
  solution:
    es: >-
      Las dos mediciones pueden ser correctas. La tuya muestra que la ventaja no es general.
    en: >-
      Both measurements may be right. Yours shows that the advantage is not general.

- id: experiments-many-looks
  skills: [testing-claims]
  prompt:
    es: >-
      Comparas 20 variantes con tu método. Una sola lo supera, por muy poco, con un 95 % de
      confianza. ¿Qué haces?
    en: >-
      You compare 20 variants with your method. Just one beats it, narrowly, at 95% confidence.
      What do you do?
  options:
    - id: a
      text:
        es: Publico esa y omito las otras 19.
        en: Publish that one and omit the other 19.
      feedback:
        es: Quien lo lea no sabrá cuántas ocasiones tuvo el azar.
        en: Readers will not know how many chances luck had.
      misconception: experiments-overreach
    - id: b
      text:
        es: La confirmo repitiendo las mismas semillas.
        en: Confirm it by repeating the same seeds.
      feedback:
        es: Repetirías también la misma suerte.
        en: You would repeat the same luck too.
    - id: c
      text:
        es: 'La descarto: seguro que fue casualidad.'
        en: 'Discard it: it must have been chance.'
      feedback:
        es: Puede serlo, pero aún no lo sabes.
        en: It may be, but you do not know that yet.
    - id: d
      text:
        es: La pruebo otra vez, con semillas nuevas.
        en: Test it again, with new seeds.
  answer: d
  hints:
    - es: ¿Cada cuánto falla un intervalo del 95 %?
      en: How often does a 95% interval miss?
  solution:
    es: >-
      Uno de cada veinte intervalos falla por azar. Un hallazgo elegido entre muchos necesita
      datos nuevos.
    en: >-
      One interval in twenty misses by chance. A finding picked from many needs fresh data.

- id: experiments-before
  skills: [summary-statistics]
  use: before
  prompt:
    es: >-
      Tras 25 ejecuciones, el intervalo del 95 % para la media va de 90 a 110 épocas. ¿Qué
      cabe esperar con 100 ejecuciones?
    en: >-
      After 25 runs, the 95% interval for the mean is 90 to 110 epochs. What should you expect
      with 100 runs?
  options:
    - id: a
      text:
        es: Un intervalo de la mitad de ancho.
        en: An interval half as wide.
    - id: b
      text:
        es: Un intervalo de un cuarto del ancho.
        en: An interval a quarter as wide.
      feedback:
        es: El ancho baja con la raíz de $n$.
        en: The width falls with the root of $n$.
      misconception: experiments-no-root-n
    - id: c
      text:
        es: Un intervalo del mismo ancho.
        en: An interval just as wide.
      feedback:
        es: Eso le pasa a la desviación.
        en: That is true of the deviation.
      misconception: experiments-interval-as-spread
    - id: d
      text:
        es: Un intervalo del doble de ancho.
        en: An interval twice as wide.
      feedback:
        es: Habrá más extremos, pero la media se conoce mejor.
        en: There will be more extremes, but the mean is better known.
  answer: a
  hints:
    - {es: Mira $s/\sqrt n$., en: Look at $s/\sqrt n$.}
  solution:
    es: Con el cuádruple de ejecuciones, $s/\sqrt n$ baja a la mitad.
    en: With four times the runs, $s/\sqrt n$ is halved.

- id: experiments-after
  skills: [summary-statistics]
  use: after
  prompt:
    es: >-
      Tras 30 ejecuciones, el intervalo del 95 % para la media va de 180 a 220 generaciones.
      ¿Qué cabe esperar con 120 ejecuciones?
    en: >-
      After 30 runs, the 95% interval for the mean is 180 to 220 generations. What should
      you expect with 120 runs?
  options:
    - id: a
      text:
        es: Un intervalo de un cuarto del ancho.
        en: An interval a quarter as wide.
      feedback:
        es: El ancho baja con la raíz de $n$.
        en: The width falls with the root of $n$.
      misconception: experiments-no-root-n
    - id: b
      text:
        es: Un intervalo del mismo ancho.
        en: An interval just as wide.
      feedback:
        es: Eso le pasa a la desviación.
        en: That is true of the deviation.
      misconception: experiments-interval-as-spread
    - id: c
      text:
        es: Un intervalo del doble de ancho.
        en: An interval twice as wide.
      feedback:
        es: Habrá más extremos, pero la media se conoce mejor.
        en: There will be more extremes, but the mean is better known.
    - id: d
      text:
        es: Un intervalo de la mitad de ancho.
        en: An interval half as wide.
  answer: d
  hints:
    - {es: Mira $s/\sqrt n$., en: Look at $s/\sqrt n$.}
  solution:
    es: Con el cuádruple de ejecuciones, $s/\sqrt n$ baja a la mitad.
    en: With four times the runs, $s/\sqrt n$ is halved.
