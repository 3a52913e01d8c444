- id: data-district
  skills: [data-encoding]
  prompt:
    es: 'Una columna guarda el código del distrito: 101, 102, 205 o 310. ¿Cómo se la das a la red?'
    en: 'A column holds a district code: 101, 102, 205 or 310. How do you give it to the network?'
  options:
    - id: a
      text: {es: Como cuatro entradas de 0 o 1, en: As four inputs of 0 or 1}
    - id: b
      text: {es: Como una entrada escalada de 0 a 1, en: As one input scaled from 0 to 1}
      feedback:
        es: Diría que 101 y 102 son casi el mismo distrito.
        en: That would say 101 and 102 are nearly the same district.
      misconception: data-category-as-number
    - id: c
      text: {es: 'Como una entrada con 1, 2, 3 o 4', en: 'As one input holding 1, 2, 3 or 4'}
      feedback: {es: Sigue imponiendo un orden., en: That still imposes an order.}
    - id: d
      text: {es: 'Como tres entradas, una por dígito', en: 'As three inputs, one for each digit'}
      feedback: {es: Los dígitos tampoco miden nada., en: The digits measure nothing either.}
  answer: a
  hints:
    - {es: '¿Tiene sentido promediar dos distritos?', en: 'Does the average of two districts mean anything?'}
  solution:
    es: Son nombres escritos con cifras, así que se codifican one-hot.
    en: They are names written in digits, so they are encoded one-hot.

- id: data-which-range
  skills: [data-encoding]
  prompt:
    es: ¿Con qué mínimo y máximo se normalizan las filas de validación?
    en: Which minimum and maximum normalise the validation rows?
  options:
    - id: a
      text: {es: Con los de entrenamiento, en: Those of the training rows}
    - id: b
      text: {es: Con los de validación, en: Those of the validation rows}
      feedback:
        es: Un mismo valor daría entradas distintas en cada grupo.
        en: The same value would give different inputs in each group.
      misconception: data-range-refitted
    - id: c
      text: {es: Con los de toda la tabla, en: Those of the whole table}
      feedback:
        es: La validación influiría en la preparación, y ya no sería del todo nueva.
        en: Validation would shape the preparation, and no longer be wholly new.
    - id: d
      text: {es: Con los de cada fila, en: Those of each row}
      feedback:
        es: Eso mezclaría columnas que miden cosas distintas.
        en: That would mix columns that measure different things.
  answer: a
  hints:
    - es: Trátalas como tratarías a un caso que llega mañana.
      en: Treat them as you would a case that arrives tomorrow.
  solution:
    es: 'La escala es parte de lo aprendido: sale del entrenamiento y se aplica igual a todo lo demás.'
    en: The scale is part of what is learnt. It comes from training, and applies unchanged to everything else.

- id: data-why-scale
  skills: [data-encoding]
  prompt:
    es: Una red de sigmoides recibe una presión de unos 200 000 Pa, sin escalar, y no aprende. ¿Cuál es la causa más probable?
    en: A network of sigmoids gets a pressure of about 200,000 Pa, unscaled, and does not learn. What is the likeliest cause?
  options:
    - id: a
      text: {es: La sigmoide no admite valores mayores que 1., en: A sigmoid takes no value above 1.}
      feedback:
        es: Admite cualquiera; es su salida la que queda entre 0 y 1.
        en: It takes any value; it is the output that lies between 0 and 1.
    - id: b
      text: {es: Faltan unidades para números tan grandes., en: Such large numbers need more units.}
      feedback: {es: Las nuevas se saturarían igual., en: The new ones would saturate too.}
    - id: c
      text: {es: Las unidades ocultas están saturadas., en: The hidden units are saturated.}
    - id: d
      text: {es: La red ha memorizado las presiones., en: The network has memorised the pressures.}
      feedback: {es: Entonces el error de entrenamiento sería bajo., en: Then the training error would be low.}
  answer: c
  hints:
    - es: Estima la entrada neta con un peso de $0.5$.
      en: Estimate the net input with a weight of $0.5$.
  solution:
    es: Con entradas netas enormes, la pendiente es casi cero, y los deltas también.
    en: With huge net inputs the slope is nearly zero, and so are the deltas.

- id: data-rare-fault
  skills: [error-measures]
  prompt:
    es: El 2 % de las piezas son defectuosas. Una red clasifica bien el 97 % en validación. ¿Qué puedes afirmar?
    en: 2% of parts are faulty. A network classes 97% rightly in validation. What can you say for sure?
  options:
    - id: a
      text: {es: Detecta cerca del 97 % de las defectuosas., en: It finds about 97% of the faulty parts.}
      feedback: {es: Podría no detectar ninguna., en: It might find none of them.}
    - id: b
      text: {es: Supera la línea base por unos 47 puntos., en: It beats the baseline by about 47 points.}
      feedback:
        es: Con clases tan desiguales, la línea base no es el 50 %.
        en: With such uneven classes, the baseline is not 50%.
      misconception: data-baseline-is-half
    - id: c
      text: {es: Decir siempre «buena» da un porcentaje mayor., en: Always saying “sound” scores higher.}
    - id: d
      text: {es: No detecta ninguna de las piezas defectuosas., en: It finds none of the faulty parts.}
      feedback:
        es: Podría detectarlas todas, con un 3 % de falsas alarmas.
        en: It might find them all, with 3% false alarms.
  answer: c
  hints:
    - {es: Calcula la línea base., en: Work out the baseline.}
  solution:
    es: La línea base es el 98 %. Para saber si la red sirve hay que ver la matriz de confusión.
    en: The baseline is 98%. To know whether the network is useful, you need the confusion table.

- id: data-hesitant
  skills: [error-measures]
  prompt:
    es: Una red responde $0.6$ siempre que $d = 1$ y $0.4$ siempre que $d = 0$. Un acierto exige $|d - y| < 0.35$. ¿Qué resultados tiene?
    en: A network answers $0.6$ whenever $d = 1$ and $0.4$ whenever $d = 0$. A hit needs $|d - y| < 0.35$. How does it score?
  options:
    - id: a
      text: {es: 'Clase correcta, 100 %; aciertos, 100 %', en: 'Right class 100%, hits 100%'}
      feedback: {es: Cada error mide $0.4$., en: Every error measures $0.4$.}
      misconception: data-hit-is-class
    - id: b
      text: {es: 'Clase correcta, 100 %; aciertos, 0 %', en: 'Right class 100%, hits 0%'}
    - id: c
      text: {es: 'Clase correcta, 60 %; aciertos, 40 %', en: 'Right class 60%, hits 40%'}
      feedback: {es: Las salidas no son porcentajes de filas., en: Outputs are not percentages of rows.}
    - id: d
      text: {es: 'Clase correcta, 0 %; aciertos, 0 %', en: 'Right class 0%, hits 0%'}
      feedback:
        es: Para la clase basta quedar del lado correcto de $0.5$.
        en: For the class, the right side of $0.5$ is enough.
  answer: b
  hints:
    - {es: Compara el error con $0.5$ y con $0.35$., en: Compare the error with $0.5$ and with $0.35$.}
  solution:
    es: Un error de $0.4$ deja la clase correcta, pero no cabe en el margen.
    en: An error of $0.4$ leaves the class right, but does not fit the margin.

- id: data-least-mse
  skills: [error-measures]
  prompt:
    es: Estos son los errores de cuatro redes en las mismas dos filas. ¿Cuál tiene el menor error cuadrático medio?
    en: Here are four networks’ errors on the same two rows. Which has the lowest mean squared error?
  options:
    - id: a
      text: {es: $0$ y $0.5$, en: $0$ and $0.5$}
      feedback:
        es: Su error medio es menor, pero el cuadrado castiga el $0.5$.
        en: Its mean error is smaller, but squaring punishes the $0.5$.
      misconception: data-errors-not-squared
    - id: b
      text: {es: $0.3$ y $0.3$, en: $0.3$ and $0.3$}
    - id: c
      text: {es: $0.4$ y $-0.4$, en: $0.4$ and $-0.4$}
      feedback: {es: Al elevarlos al cuadrado ya no se cancelan., en: 'Once squared, they no longer cancel.'}
      misconception: data-mean-then-square
    - id: d
      text: {es: $-0.6$ y $-0.1$, en: $-0.6$ and $-0.1$}
      feedback:
        es: Un error negativo cuenta igual que uno positivo.
        en: A negative error counts as much as a positive one.
  answer: b
  hints:
    - {es: Eleva al cuadrado antes de promediar., en: Square before you average.}
  solution:
    es: Con $0.3$ y $0.3$ el ECM es $0.09$. Las otras dan $0.125$, $0.16$ y $0.185$.
    en: With $0.3$ and $0.3$ the MSE is $0.09$. The others give $0.125$, $0.16$ and $0.185$.

- id: data-cure
  skills: [overfitting]
  prompt:
    es: El error de entrenamiento es $0.01$ y el de validación, $0.25$. ¿Qué probarías primero?
    en: The training error is $0.01$ and the validation error is $0.25$. What would you try first?
  options:
    - id: a
      text: {es: Entrenar con más ejemplos, en: Train on more examples}
    - id: b
      text: {es: Entrenar durante más épocas, en: Train for more epochs}
      feedback: {es: Ajustaría aún más el ruido., en: It would fit the noise even more closely.}
      misconception: data-training-error-trusted
    - id: c
      text: {es: Agregar unidades ocultas, en: Add hidden units}
      feedback:
        es: 'Capacidad no le falta: ya ajusta el entrenamiento.'
        en: 'It has capacity enough: it already fits the training rows.'
    - id: d
      text: {es: Validar con menos filas, en: Validate on fewer rows}
      feedback: {es: Medir peor no mejora la red., en: A poorer measurement does not improve the network.}
  answer: a
  hints:
    - {es: Primero haz el diagnóstico., en: Make the diagnosis first.}
  solution:
    es: Es sobreajuste. Con más ejemplos, memorizar cuesta más y la regularidad pesa más que el ruido.
    en: This is overfitting. With more examples, memorising is harder and the regularity outweighs the noise.

- id: data-test-set
  skills: [overfitting]
  prompt:
    es: 'Probaste 200 configuraciones y elegiste la de mejor validación: 91 %. ¿Qué esperas con datos nuevos?'
    en: You tried 200 settings and chose the one that validated best, at 91%. What do you expect on new data?
  options:
    - id: a
      text: {es: 'El 91 %, pues no entrenó con esas filas', en: '91%, since it never trained on those rows'}
      feedback:
        es: No ajustaron los pesos, pero sí decidieron tu elección.
        en: They did not adjust the weights, but they did decide your choice.
    - id: b
      text: {es: Probablemente algo más, en: Probably somewhat more}
      feedback:
        es: Al elegir el máximo, la suerte jugó a favor, y no se repite.
        en: Picking the maximum put luck on your side, and luck does not repeat.
    - id: c
      text: {es: Lo mismo que en entrenamiento, en: The same as in training}
      feedback: {es: Esa cifra es todavía más optimista., en: That figure is more optimistic still.}
      misconception: data-training-error-reported
    - id: d
      text: {es: Probablemente algo menos, en: Probably somewhat less}
  answer: d
  hints:
    - {es: '¿Ganó solo por ser mejor?', en: 'Did it win on merit alone?'}
  solution:
    es: La mejor de muchas medidas incluye suerte. Por eso se reserva un conjunto de prueba.
    en: The best of many measurements includes luck. That is why a test set is kept back.

- id: data-sorted-table
  skills: [overfitting]
  prompt:
    es: Una tabla tiene primero 700 piezas buenas y después 300 defectuosas. ¿Cómo apartas el 30 % para validar?
    en: A table lists 700 sound parts and then 300 faulty ones. How do you set aside 30% for validation?
  options:
    - id: a
      text: {es: Las últimas 300 filas de la tabla, en: The last 300 rows of the table}
      feedback:
        es: La red entrenaría sin ver un solo defecto.
        en: The network would train without seeing one defect.
    - id: b
      text: {es: 'Al azar, el 30 % de cada clase', en: 'At random, 30% of each class'}
    - id: c
      text: {es: Copiando 300 filas de entrenamiento, en: By copying 300 training rows}
      feedback:
        es: 'Ya las habría visto: es una fuga de datos.'
        en: It would have seen them already, which is leakage.
    - id: d
      text: {es: Las 300 que la red clasifique mejor, en: The 300 that the network classes best}
      feedback: {es: La medida saldría buena por construcción., en: The measure would be good by construction.}
  answer: b
  hints:
    - es: Los dos grupos deben parecerse a los casos futuros.
      en: Both groups should resemble future cases.
  solution:
    es: Un sorteo dentro de cada clase da dos grupos sin filas comunes y con las mismas proporciones.
    en: Drawing within each class gives two groups with no rows in common and the same proportions.

- id: data-before
  skills: [overfitting]
  use: before
  prompt:
    es: Cuatro redes predicen el consumo de un horno. Estos son sus errores. ¿Cuál usarías con datos nuevos?
    en: Four networks predict a furnace’s fuel use. These are their errors. Which would you use on new data?
  options:
    - id: a
      text: {es: Entrenamiento $0.01$; validación $0.26$, en: 'Training $0.01$, validation $0.26$'}
      feedback: {es: Es la mejor solo con las filas que ya vio., en: It is best only on the rows that it has seen.}
      misconception: data-training-error-trusted
    - id: b
      text: {es: Entrenamiento $0.09$; validación $0.12$, en: 'Training $0.09$, validation $0.12$'}
    - id: c
      text: {es: Entrenamiento $0.22$; validación $0.22$, en: 'Training $0.22$, validation $0.22$'}
      feedback: {es: 'Sus errores se parecen, pero ambos son altos.', en: 'Its errors are alike, but both are high.'}
    - id: d
      text: {es: Entrenamiento $0.05$; validación $0.17$, en: 'Training $0.05$, validation $0.17$'}
      feedback: {es: Otra tiene menor error de validación., en: Another has a lower validation error.}
  answer: b
  solution: {es: Se elige la de menor error de validación., en: Choose the one with the lowest validation error.}

- id: data-after
  skills: [overfitting]
  use: after
  prompt:
    es: Cuatro redes predicen el caudal de un río. Estos son sus errores. ¿Cuál usarías con datos nuevos?
    en: Four networks predict a river’s flow. These are their errors. Which would you use on new data?
  options:
    - id: a
      text: {es: Entrenamiento $0.11$; validación $0.14$, en: 'Training $0.11$, validation $0.14$'}
    - id: b
      text: {es: Entrenamiento $0.02$; validación $0.29$, en: 'Training $0.02$, validation $0.29$'}
      feedback: {es: Es la mejor solo con las filas que ya vio., en: It is best only on the rows that it has seen.}
      misconception: data-training-error-trusted
    - id: c
      text: {es: Entrenamiento $0.25$; validación $0.25$, en: 'Training $0.25$, validation $0.25$'}
      feedback: {es: 'Sus errores se parecen, pero ambos son altos.', en: 'Its errors are alike, but both are high.'}
    - id: d
      text: {es: Entrenamiento $0.06$; validación $0.19$, en: 'Training $0.06$, validation $0.19$'}
      feedback: {es: Otra tiene menor error de validación., en: Another has a lower validation error.}
  answer: a
  solution: {es: Se elige la de menor error de validación., en: Choose the one with the lowest validation error.}
