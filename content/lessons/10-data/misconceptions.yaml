- id: data-minimum-kept
  skill: data-encoding
  title: {es: Escala sin restar el mínimo, en: Scales without subtracting the minimum}
  feedback:
    es: Dividiste entre el rango, pero con tu fórmula el mínimo no daría $0$.
    en: You divided by the range, but your formula would not send the minimum to $0$.
  remedy:
    es: 'Primero se desplaza y luego se divide. Entre $20$ y $60$, el valor $30$ ha recorrido $10$ de $40$: da $0.25$.'
    en: Shift first, then divide. Between $20$ and $60$, the value $30$ has covered $10$ out of $40$, which gives $0.25$.

- id: data-divided-by-maximum
  skill: data-encoding
  title: {es: Divide entre el máximo, en: Divides by the maximum}
  feedback:
    es: Dividiste entre el máximo. Eso solo sirve si el mínimo es cero.
    en: You divided by the maximum. That only works when the minimum is zero.
  remedy:
    es: Si los valores van de $900$ a $1000$, dividir entre $1000$ los amontona entre $0.9$ y $1$. Con $(x - 900)/100$ ocupan todo el rango.
    en: If values run from $900$ to $1000$, dividing by $1000$ crowds them between $0.9$ and $1$. With $(x - 900)/100$ they fill the range.

- id: data-range-refitted
  skill: data-encoding
  title: {es: Cambia la escala con los datos nuevos, en: Changes the scale for new data}
  feedback:
    es: Forzaste el valor nuevo a caber en el rango. La escala quedó fija al entrenar.
    en: You forced the new value into the range. The scale was fixed at training.
  remedy:
    es: Los pesos aprendieron qué significa cada número. Con un rango de entrenamiento de $0$ a $100$, el $1$ significa $100$, y un $120$ nuevo debe entrar como $1.2$.
    en: The weights learnt what each number means. With a training range of $0$ to $100$, a $1$ means $100$, so a new $120$ must go in as $1.2$.

- id: data-category-as-number
  skill: data-encoding
  title: {es: Trata una categoría como un número, en: Treats a category as a number}
  feedback:
    es: Trataste la categoría como un solo número. Cada valor posible necesita su entrada.
    en: You treated the category as one number. Each possible value needs its own input.
  remedy:
    es: 'Los turnos mañana, tarde y noche usan tres entradas: 100, 010 y 001. Siempre hay un solo 1, y así ningún turno es «mayor» que otro.'
    en: 'Morning, evening and night shifts take three inputs: 100, 010 and 001. There is always a single 1, so no shift is “more” than another.'

- id: data-sum-for-mean
  skill: error-measures
  title: {es: Suma los errores sin promediar, en: Adds the errors without averaging}
  feedback:
    es: Esa es la suma de los cuadrados. Falta que sea un error *medio*.
    en: That is the sum of the squares. It has yet to become a *mean*.
  remedy:
    es: La suma crece con el número de filas, y no permite comparar 700 con 300. Si cuatro cuadrados suman $0.8$, el ECM es $0.2$.
    en: A sum grows with the number of rows, so it cannot compare 700 with 300. If four squares add up to $0.8$, the MSE is $0.2$.

- id: data-errors-not-squared
  skill: error-measures
  title: {es: Promedia los errores sin elevarlos, en: Averages the errors without squaring}
  feedback:
    es: Promediaste el tamaño de los errores, sin elevarlos al cuadrado.
    en: You averaged the sizes of the errors without squaring them.
  remedy:
    es: Con errores de $0.1$ y $0.5$, los cuadrados son $0.01$ y $0.25$, y el ECM es $0.13$. El error grande pesa 25 veces más.
    en: With errors of $0.1$ and $0.5$, the squares are $0.01$ and $0.25$, and the MSE is $0.13$. The large error counts 25 times as much.

- id: data-mean-then-square
  skill: error-measures
  title: {es: Promedia antes de elevar al cuadrado, en: Averages before squaring}
  feedback:
    es: Promediaste primero, y los errores de signo opuesto se cancelaron.
    en: You averaged first, and errors of opposite sign cancelled.
  remedy:
    es: 'Los errores $0.5$ y $-0.5$ promedian cero, aunque ambos son malos. Eleva primero: $0.25$ y $0.25$ dan un ECM de $0.25$.'
    en: 'Errors of $0.5$ and $-0.5$ average zero, though both are bad. Square first: $0.25$ and $0.25$ give an MSE of $0.25$.'

- id: data-hit-is-class
  skill: error-measures
  title: {es: Confunde un acierto con la clase correcta, en: Confuses a hit with the right class}
  feedback:
    es: No toda fila con la clase correcta es un acierto. Revisa el margen.
    en: Not every row in the right class is a hit. Check the margin.
  remedy:
    es: Con $d = 0$, la salida $0.45$ da la clase correcta, porque es menor que $0.5$. No es un acierto, porque su error no baja de $0.35$.
    en: With $d = 0$, an output of $0.45$ gives the right class, being under $0.5$. It is no hit, since its error is not under $0.35$.

- id: data-diagonal-misread
  skill: error-measures
  title: {es: Suma una columna en vez de la diagonal, en: Adds a column instead of the diagonal}
  feedback:
    es: Sumaste una columna, que mezcla respuestas correctas e incorrectas.
    en: You added a column, which mixes right answers and wrong ones.
  remedy:
    es: Una respuesta es correcta cuando la fila y la columna nombran la misma clase. Con filas $(80;\ 5)$ y $(10;\ 15)$, son $80 + 15$ de $110$.
    en: An answer is right when its row and column name the same class. With rows $(80,\ 5)$ and $(10,\ 15)$, that is $80 + 15$ out of $110$.

- id: data-column-for-row
  skill: error-measures
  title:
    es: Divide entre las alarmas y no entre los casos reales
    en: Divides by the alarms, not the true cases
  feedback:
    es: Calculaste qué parte de las alarmas era cierta. Se pregunta por los casos reales.
    en: You found what share of the alarms were true. The question is about the real cases.
  remedy:
    es: Hay 20 defectos; la red da 10 alarmas y 8 son ciertas. Sus alarmas son fiables, $8/10$, pero detecta solo $8/20$ de los defectos.
    en: There are 20 defects; the network raises 10 alarms and 8 are true. Its alarms are reliable, $8/10$, yet it finds only $8/20$ of the defects.

- id: data-share-of-all
  skill: error-measures
  title: {es: Divide entre todas las filas, en: Divides by all the rows}
  feedback:
    es: Dividiste entre todas las filas, y se pregunta por una sola clase.
    en: You divided by all the rows, and the question is about one class.
  remedy:
    es: Si entre 100 piezas hay 10 defectuosas y la red halla las 10, detectó $10/10$, no $10/100$.
    en: If 10 of 100 parts are faulty and the network finds all 10, it has found $10/10$, not $10/100$.

- id: data-baseline-is-half
  skill: error-measures
  title: {es: Toma el 50 % como línea base, en: Takes 50% as the baseline}
  feedback:
    es: El 50 % es la referencia solo si las dos clases son igual de comunes.
    en: 50% is the yardstick only when the two classes are equally common.
  remedy:
    es: Si 90 de 100 piezas son buenas, decir siempre «buena» da un 90 %. Una red con 85 % queda por debajo de no hacer nada.
    en: If 90 of 100 parts are sound, always saying “sound” scores 90%. A network with 85% is below doing nothing.

- id: data-training-error-trusted
  skill: overfitting
  title: {es: Elige por el error de entrenamiento, en: Chooses by the training error}
  feedback:
    es: Te guiaste por las filas que la red ya conoce.
    en: You went by the rows that the network already knows.
  remedy:
    es: Memorizar también baja el error de entrenamiento. Entre una red con $0.01$ en entrenamiento y $0.30$ en validación, y otra con $0.10$ y $0.12$, sirve la segunda.
    en: Memorising lowers the training error too. Between a network with $0.01$ in training and $0.30$ in validation, and another with $0.10$ and $0.12$, the second is the useful one.

- id: data-training-error-reported
  skill: overfitting
  title: {es: Espera el error de entrenamiento en datos nuevos, en: Expects the training error on new data}
  feedback:
    es: La época es la correcta, pero ese error se midió con filas ya vistas.
    en: The epoch is right, but that error was measured on rows already seen.
  remedy:
    es: El error de entrenamiento es optimista, porque los pesos se ajustaron a esas filas. Con $0.08$ en entrenamiento y $0.15$ en validación, espera algo cercano a $0.15$.
    en: The training error is optimistic, because the weights were fitted to those rows. With $0.08$ in training and $0.15$ in validation, expect something near $0.15$.
