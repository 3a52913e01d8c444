- id: experiments-confounded
  skill: experiment-variables
  title:
    es: Cambia varias cosas a la vez
    en: Changes several things at once
  feedback:
    es: ¿Qué más cambió entre las configuraciones?
    en: What else changed between the configurations?
  remedy:
    es: >-
      Si A tiene otra tasa y además otra red, la diferencia puede venir de cualquiera de las
      dos. Repetir no las separa: iguala todo menos lo que estudias.
    en: >-
      If A has another rate and another network too, the difference may come from either.
      Repetition does not separate them: make everything equal but what you are studying.

- id: experiments-censored-dropped
  skill: experiment-variables
  title:
    es: Ignora las ejecuciones que no convergen
    en: Ignores the runs that do not converge
  feedback:
    es: ¿Qué sabes de las ejecuciones que llegaron al tope?
    en: What do you know of the runs that reached the cap?
  remedy:
    es: >-
      Con 40, 50 y una ejecución cortada en 100, la media no es 45 ni 63: es mayor que 63,
      y no sabes cuánto. Di cuántas convergieron, o sube el tope.
    en: >-
      With 40, 50 and a run cut off at 100, the mean is neither 45 nor 63: it is above 63,
      and you do not know by how much. Say how many converged, or raise the cap.

- id: experiments-best-run
  skill: summary-statistics
  title:
    es: Toma el mejor caso por el típico
    en: Takes the best case as typical
  feedback:
    es: Eso es la mejor ejecución. ¿Qué número usa todas?
    en: That is the best run. Which number uses them all?
  remedy:
    es: >-
      Con 30, 60 y 90 épocas, el mejor caso es 30, pero lo que cabe esperar es la media, 60.
      El récord mejora con solo probar más semillas.
    en: >-
      With 30, 60 and 90 epochs the best case is 30, but what to expect is the mean, 60. The
      record improves merely by trying more seeds.

- id: experiments-divides-by-n
  skill: summary-statistics
  title:
    es: Divide entre n en la desviación
    en: Divides by n in the deviation
  feedback:
    es: Te quedó algo pequeña. Revisa el divisor.
    en: It came out a little small. Check the divisor.
  remedy:
    es: >-
      En una muestra se divide entre $n - 1$. Para 4, 6 y 8, los cuadrados suman 8 y $s =
      \sqrt{8/2} = 2$.
    en: >-
      For a sample, divide by $n - 1$. For 4, 6 and 8 the squares add up to 8, and $s = \sqrt{8/2}
      = 2$.

- id: experiments-root-dropped
  skill: summary-statistics
  title:
    es: Da la varianza por desviación
    en: Gives the variance for the deviation
  feedback:
    es: Tu resultado está en épocas al cuadrado. ¿Qué falta?
    en: Your result is in squared epochs. What is left to do?
  remedy:
    es: >-
      Dividir los cuadrados entre $n - 1$ da la varianza. Su raíz vuelve a las unidades de
      los datos: varianza 25, desviación 5.
    en: >-
      Dividing the squares by $n - 1$ gives the variance. Its root returns to the data's units:
      variance 25, deviation 5.

- id: experiments-no-root-n
  skill: summary-statistics
  title:
    es: Cree que el error baja como 1/n
    en: Thinks the error falls as 1/n
  feedback:
    es: La precisión no crece tan rápido. ¿Cómo entra $n$ en el error estándar?
    en: Precision does not grow that fast. How does $n$ enter the standard error?
  remedy:
    es: >-
      El error estándar es $s/\sqrt n$. Con $s = 20$, vale 10 con 4 ejecuciones y 5 con 16:
      la mitad cuesta el cuádruple.
    en: >-
      The standard error is $s/\sqrt n$. With $s = 20$ it is 10 for 4 runs and 5 for 16: half
      the error costs four times the runs.

- id: experiments-interval-as-spread
  skill: summary-statistics
  title:
    es: Confunde intervalo y dispersión
    en: Takes the interval for the spread
  feedback:
    es: ¿Hablas de cuánto varía una ejecución o de cuánto varía la media?
    en: Do you mean how much one run varies, or how much the mean does?
  remedy:
    es: >-
      Con $s = 20$ y 100 ejecuciones, cada una se aleja unas 20 épocas de la media, pero la
      media se conoce con un error estándar de 2. El intervalo usa este último.
    en: >-
      With $s = 20$ and 100 runs, each one strays some 20 epochs from the mean, yet the mean
      is known with a standard error of 2. The interval uses the latter.

- id: experiments-saving-as-ratio
  skill: testing-claims
  title:
    es: Toma el ahorro por el cociente
    en: Takes the saving for the ratio
  feedback:
    es: Esa es la parte que se ahorra. ¿Qué parte se sigue gastando?
    en: That is the part saved. What part is still spent?
  remedy:
    es: >-
      Ahorrar un 20 % de 50 segundos es tardar 40. El cociente es $40/50 = 0.8$, es decir,
      $1 - 0.2$.
    en: >-
      To save 20% of 50 seconds is to take 40. The ratio is $40/50 = 0.8$, which is $1 - 0.2$.

- id: experiments-overreach
  skill: testing-claims
  title:
    es: Concluye más de lo medido
    en: Concludes more than was measured
  feedback:
    es: ¿Hasta dónde llegan de verdad esos datos?
    en: How far do those data really reach?
  remedy:
    es: >-
      Un resultado vale para sus datos, su programa y su intervalo. Una ventaja de entre $-5$
      y $9$ puntos no prueba ni ventaja ni empate, y un tiempo medido con un código no es
      el de todos.
    en: >-
      A result holds for its data, its program and its interval. A lead of between $-5$ and
      $9$ points proves neither a lead nor a tie, and a time measured with one program is
      not that of all.
