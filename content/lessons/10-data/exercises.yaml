- id: data-encode
  generator: encode_row
  title: {es: Codificar un sondaje, en: Encoding a borehole}
  statement:
    es: 'En las filas de entrenamiento de una tabla de sondajes, la profundidad va de $[[low]]$ a $[[high]]$ m. Los tipos de roca son, en este orden: [[rocks]].'
    en: 'In the training rows of a table of boreholes, depth runs from $[[low]]$ to $[[high]]$ m. The rock types are, in this order: [[rocks]].'
  words:
    andesite: {es: andesita, en: andesite}
    basalt: {es: basalto, en: basalt}
    limestone: {es: caliza, en: limestone}
    granite: {es: granito, en: granite}
    slate: {es: pizarra, en: slate}
    quartzite: {es: cuarcita, en: quartzite}
    rocks-4: {es: 'andesita, basalto, caliza, granito', en: 'andesite, basalt, limestone, granite'}
    rocks-5: {es: 'andesita, basalto, caliza, granito, pizarra', en: 'andesite, basalt, limestone, granite, slate'}
    rocks-6:
      es: andesita, basalto, caliza, granito, pizarra, cuarcita
      en: andesite, basalt, limestone, granite, slate, quartzite
  steps:
    - id: scale
      skills: [data-encoding]
      prompt:
        es: Normaliza al rango de $0$ a $1$ una profundidad de $[[inside]]$ m.
        en: Normalise a depth of $[[inside]]$ m to the range $0$ to $1$.
      labels: [x]
      hints:
        - es: ¿Qué parte del camino entre el mínimo y el máximo ha recorrido?
          en: How much of the way from minimum to maximum has it gone?
        - es: Resta el mínimo y divide entre el máximo menos el mínimo.
          en: Subtract the minimum, and divide by the maximum less the minimum.
      solution:
        es: 'Se resta el mínimo y se divide entre el rango: $\frac{[[inside]] - [[low]]}{[[high]] - [[low]]} = [[scaled1]]$.'
        en: 'Subtract the minimum and divide by the range: $\frac{[[inside]] - [[low]]}{[[high]] - [[low]]} = [[scaled1]]$.'
    - id: beyond
      skills: [data-encoding]
      prompt:
        es: Con la red ya entrenada, llega un sondaje de $[[beyond]]$ m. ¿Qué entrada le corresponde?
        en: Once the network is trained, a borehole of $[[beyond]]$ m arrives. What input does it get?
      labels: [x]
      hints:
        - {es: '¿Con qué escala se aprendieron los pesos?', en: 'With which scale were the weights learnt?'}
        - es: Se usan el mínimo y el máximo del entrenamiento, salga lo que salga.
          en: Use the training minimum and maximum, whatever comes out.
      solution:
        es: 'La escala no cambia, aunque el resultado pase de $1$: $\frac{[[beyond]] - [[low]]}{[[high]] - [[low]]} = [[scaled2]]$.'
        en: 'The scale stays, even though the result passes $1$: $\frac{[[beyond]] - [[low]]}{[[high]] - [[low]]} = [[scaled2]]$.'
    - id: one-hot
      skills: [data-encoding]
      prompt:
        es: La roca es [[rock]]. Escribe su código one-hot como una cadena de bits.
        en: The rock is [[rock]]. Enter its one-hot code as a string of bits.
      labels: [x]
      entry: bits
      hints:
        - {es: '¿Cuántos tipos de roca hay?', en: 'How many rock types are there?'}
        - es: Va un bit por categoría, en el orden de la lista, y solo uno vale 1.
          en: There is one bit for each category, in the order of the list, and only one is 1.
      solution:
        es: 'Hay $[[kinds]]$ tipos, y [[rock]] ocupa el lugar $[[place]]$: [[bits]].'
        en: 'There are $[[kinds]]$ types, and [[rock]] is in place $[[place]]$: [[bits]].'
    - id: inputs
      skills: [data-encoding]
      prompt:
        es: Además de la profundidad y la roca, hay otras $[[numbers]]$ columnas numéricas y una con la zona, que tiene $[[zones]]$ nombres posibles. ¿Cuántas entradas tendrá la red?
        en: Besides depth and rock, there are $[[numbers]]$ more numeric columns and one for the zone, which has $[[zones]]$ possible names. How many inputs will the network have?
      labels: [n]
      hints:
        - {es: No todas las columnas dan una sola entrada., en: Not every column gives a single input.}
        - es: Cada número da una entrada; cada categoría, tantas como valores tenga.
          en: Each number gives one input, and each category as many as it has values.
      solution:
        es: 'Profundidad, otros números, rocas y zonas: $1 + [[numbers]] + [[kinds]] + [[zones]] = [[inputs]]$.'
        en: 'Depth, other numbers, rocks and zones: $1 + [[numbers]] + [[kinds]] + [[zones]] = [[inputs]]$.'

- id: data-measure
  generator: measure_errors
  title: {es: Error y aciertos, en: Error and hits}
  statement:
    es: |-
      Una red estima si un lote de concreto cumplirá la norma ($d = 1$). Estas son sus respuestas a seis lotes de validación.

      | $d$ | $y$ |
      |---|---|
      | $[[d1]]$ | $[[y1]]$ |
      | $[[d2]]$ | $[[y2]]$ |
      | $[[d3]]$ | $[[y3]]$ |
      | $[[d4]]$ | $[[y4]]$ |
      | $[[d5]]$ | $[[y5]]$ |
      | $[[d6]]$ | $[[y6]]$ |
    en: |-
      A network judges whether a batch of concrete will meet the standard ($d = 1$). These are its answers for six validation batches.

      | $d$ | $y$ |
      |---|---|
      | $[[d1]]$ | $[[y1]]$ |
      | $[[d2]]$ | $[[y2]]$ |
      | $[[d3]]$ | $[[y3]]$ |
      | $[[d4]]$ | $[[y4]]$ |
      | $[[d5]]$ | $[[y5]]$ |
      | $[[d6]]$ | $[[y6]]$ |
  steps:
    - id: mse
      skills: [error-measures]
      prompt: {es: Calcula el error cuadrático medio., en: Work out the mean squared error.}
      labels: ['\overline{e^2}']
      hints:
        - es: Añade a la tabla una columna con el error de cada fila.
          en: Add a column to the table with each row’s error.
        - es: Eleva cada $d - y$ al cuadrado, suma y divide entre el número de filas.
          en: Square each $d - y$, add, and divide by the number of rows.
      solution:
        es: Los cuadrados son $[[q1]]$; $[[q2]]$; $[[q3]]$; $[[q4]]$; $[[q5]]$ y $[[q6]]$. Su promedio es $[[total]]/6 = [[mse]]$.
        en: The squares are $[[q1]]$, $[[q2]]$, $[[q3]]$, $[[q4]]$, $[[q5]]$ and $[[q6]]$. Their mean is $[[total]]/6 = [[mse]]$.
    - id: counts
      skills: [error-measures]
      prompt:
        es: ¿Cuántas filas tienen la clase correcta ($C$), y cuántas son aciertos ($A$), con el margen de $0.35$?
        en: How many rows are in the right class ($C$), and how many are hits ($A$), with the margin of $0.35$?
      labels: [C, A]
      hints:
        - es: Mira el tamaño de cada error, sin su signo.
          en: Look at the size of each error, without its sign.
        - es: La clase es correcta si $|d - y| < 0.5$, y hay acierto si $|d - y| < 0.35$.
          en: The class is right when $|d - y| < 0.5$, and it is a hit when $|d - y| < 0.35$.
      solution:
        es: Los errores miden $[[sizes]]$. Menores que $0.5$ hay $C = [[right]]$, y menores que $0.35$, $A = [[hits]]$.
        en: The errors measure $[[sizes]]$. Those under $0.5$ number $C = [[right]]$, and those under $0.35$, $A = [[hits]]$.

- id: data-confusion
  generator: read_confusion
  title: {es: Leer una matriz de confusión, en: Reading a confusion table}
  statement:
    es: |-
      Una red revisó $[[rows]]$ soldaduras de validación.

      | Clase real | Responde «sana» | Responde «grieta» |
      |---|---|---|
      | sana | $[[passed]]$ | $[[alarms]]$ |
      | grieta | $[[missed]]$ | $[[found]]$ |
    en: |-
      A network checked $[[rows]]$ validation welds.

      | True class | Answers “sound” | Answers “crack” |
      |---|---|---|
      | sound | $[[passed]]$ | $[[alarms]]$ |
      | crack | $[[missed]]$ | $[[found]]$ |
  steps:
    - id: right
      skills: [error-measures]
      prompt:
        es: ¿Qué fracción de las soldaduras clasificó bien?
        en: What fraction of the welds did it class rightly?
      labels: [p]
      hints:
        - es: ¿En qué casillas coincide la respuesta con la clase real?
          en: In which cells does the answer match the true class?
        - {es: Suma la diagonal y divide entre el total., en: Add the diagonal and divide by the total.}
      solution:
        es: 'La diagonal entre el total: $\frac{[[passed]] + [[found]]}{[[rows]]} = [[right]]$.'
        en: 'The diagonal over the total: $\frac{[[passed]] + [[found]]}{[[rows]]} = [[right]]$.'
    - id: found
      skills: [error-measures]
      prompt: {es: '¿Qué fracción de las grietas reales detectó?', en: 'What fraction of the real cracks did it find?'}
      labels: [p]
      hints:
        - {es: '¿Cuántas grietas había, detectadas o no?', en: 'How many cracks were there, found or not?'}
        - es: Divide las detectadas entre el total de su fila.
          en: Divide those found by the total of their row.
      solution:
        es: Había $[[missed]] + [[found]] = [[faulty]]$ grietas, y detectó $[[found]]/[[faulty]] = [[recall]]$.
        en: There were $[[missed]] + [[found]] = [[faulty]]$ cracks, and it found $[[found]]/[[faulty]] = [[recall]]$.
    - id: baseline
      skills: [error-measures]
      prompt:
        es: ¿Qué fracción clasificaría bien quien respondiera siempre «sana»?
        en: What fraction would be classed rightly by always answering “sound”?
      labels: [p]
      hints:
        - {es: '¿Con qué soldaduras tendría razón?', en: 'For which welds would that be right?'}
        - es: La línea base es la proporción real de la clase más común.
          en: The baseline is the true share of the commonest class.
      solution:
        es: 'Tendría razón con todas las sanas: $[[sound]]/[[rows]] = [[baseline]]$. Con eso hay que comparar el $[[right]]$ de la red.'
        en: 'It would be right for every sound weld: $[[sound]]/[[rows]] = [[baseline]]$. That is what the network’s $[[right]]$ must be compared with.'

- id: data-stop
  generator: early_stopping
  title: {es: '¿Cuándo parar?', en: 'When to stop?'}
  statement:
    es: |-
      Una red predice la demanda eléctrica. Guardaste sus pesos en estas épocas, con el error de entrenamiento y el de validación.

      | Época | Entren. | Valid. |
      |---|---|---|
      | $[[epoch1]]$ | $[[t1]]$ | $[[v1]]$ |
      | $[[epoch2]]$ | $[[t2]]$ | $[[v2]]$ |
      | $[[epoch3]]$ | $[[t3]]$ | $[[v3]]$ |
      | $[[epoch4]]$ | $[[t4]]$ | $[[v4]]$ |
      | $[[epoch5]]$ | $[[t5]]$ | $[[v5]]$ |
      | $[[epoch6]]$ | $[[t6]]$ | $[[v6]]$ |
      | $[[epoch7]]$ | $[[t7]]$ | $[[v7]]$ |
    en: |-
      A network predicts electricity demand. You saved its weights and its mean squared error at these epochs.

      | Epoch | Training | Validation |
      |---|---|---|
      | $[[epoch1]]$ | $[[t1]]$ | $[[v1]]$ |
      | $[[epoch2]]$ | $[[t2]]$ | $[[v2]]$ |
      | $[[epoch3]]$ | $[[t3]]$ | $[[v3]]$ |
      | $[[epoch4]]$ | $[[t4]]$ | $[[v4]]$ |
      | $[[epoch5]]$ | $[[t5]]$ | $[[v5]]$ |
      | $[[epoch6]]$ | $[[t6]]$ | $[[v6]]$ |
      | $[[epoch7]]$ | $[[t7]]$ | $[[v7]]$ |
  steps:
    - id: keep
      skills: [overfitting]
      prompt:
        es: ¿Con qué época $t$ te quedas, y cuál de sus errores, $E$, estima mejor el de los datos nuevos?
        en: Which epoch $t$ do you keep, and which of its errors, $E$, is the better estimate for new data?
      labels: [t, E]
      hints:
        - es: ¿Qué columna se midió con filas que la red no vio?
          en: Which column was measured on rows that the network did not see?
        - es: La parada temprana conserva la época con menor error de validación.
          en: Early stopping keeps the epoch with the lowest validation error.
      solution:
        es: El error de validación es mínimo en la época $[[best]]$, donde vale $[[lowest]]$.
        en: The validation error is lowest at epoch $[[best]]$, where it is $[[lowest]]$.
    - id: cost
      skills: [overfitting]
      prompt:
        es: Si usaras la última época en vez de esa, ¿cuánto cambiaría el error que esperas con datos nuevos? Escríbelo con su signo.
        en: If you used the last epoch instead, by how much would the error that you expect on new data change? Enter it with its sign.
      labels: [\Delta E]
      hints:
        - {es: Compara dos números de la misma columna., en: Compare two numbers in the same column.}
        - es: Resta el error de validación mínimo del último.
          en: Subtract the lowest validation error from the last.
      solution:
        es: 'Entrenar de más sube el error de validación: $[[v7]] - [[lowest]] = [[cost]]$.'
        en: 'The extra training raises the validation error: $[[v7]] - [[lowest]] = [[cost]]$.'

- id: data-diagnose
  generator: sorting
  title: {es: El diagnóstico, en: The diagnosis}
  statement:
    es: Te consultan sobre varios proyectos con redes neuronales.
    en: You are asked about several neural network projects.
  settings:
    rows: 4
    bank:
      both-high: under
      line-on-wave: under
      cut-short: under
      two-for-spiral: under
      gap: over
      rising: over
      wiggle: over
      islands: over
      repair-cost: leak
      copies: leak
      late-letters: leak
      tomorrow: leak
      close: fine
      noise-floor: fine
      next-month: fine
  words:
    both-high:
      es: El error es alto y casi igual en entrenamiento y en validación.
      en: The error is high, and about the same in training and validation.
    line-on-wave:
      es: Una recta intenta seguir una temperatura que sube y baja cada día.
      en: A straight line tries to follow a temperature that rises and falls daily.
    cut-short:
      es: Se detuvo en la época 3, con los dos errores aún bajando rápido.
      en: Training stopped at epoch 3, with both errors still falling fast.
    two-for-spiral:
      es: Dos unidades ocultas no separan ni las espirales de entrenamiento.
      en: Two hidden units cannot separate even the training spirals.
    gap:
      es: Clasifica bien el 99 % en entrenamiento y el 64 % en validación.
      en: It gets 99% right in training and 64% in validation.
    rising:
      es: El error de validación sube mientras el de entrenamiento baja.
      en: The validation error rises while the training error falls.
    wiggle:
      es: La curva pasa por cada medida ruidosa y oscila entre ellas.
      en: The curve passes through every noisy reading and swings between them.
    islands:
      es: La frontera forma una isla alrededor de cada ejemplo mal etiquetado.
      en: The boundary makes an island around each mislabelled example.
    repair-cost:
      es: Para predecir fallas se usa como entrada el costo de la reparación.
      en: The cost of the repair is an input for predicting failures.
    copies:
      es: Hay copias de las mismas filas en entrenamiento y en validación.
      en: Copies of the same rows are in both training and validation.
    late-letters:
      es: Para aprobar un préstamo se usan los avisos de mora que recibió después.
      en: Approving a loan uses the overdue notices that it later received.
    tomorrow:
      es: El pronóstico de mañana usa un promedio que incluye el dato de mañana.
      en: Tomorrow’s forecast uses an average that includes tomorrow’s reading.
    close:
      es: Con clases parejas, logra 94 % en entrenamiento y 93 % en filas nuevas.
      en: With even classes, it scores 94% in training and 93% on new rows.
    noise-floor:
      es: Los dos errores se estabilizan al nivel del ruido del sensor.
      en: Both errors settle at the level of the sensor’s noise.
    next-month:
      es: Con los datos del mes siguiente mantiene su error bajo.
      en: It keeps its low error on the following month’s data.
  steps:
    - id: sort
      skills: [overfitting]
      prompt: {es: Elige el diagnóstico de cada uno., en: Choose the diagnosis for each.}
      entry: match
      options:
        - {id: under, text: {es: Subajuste, en: Underfitting}}
        - {id: over, text: {es: Sobreajuste, en: Overfitting}}
        - {id: leak, text: {es: Fuga de datos, en: Data leakage}}
        - {id: fine, text: {es: Generaliza, en: It generalises}}
      hints:
        - es: Pregunta primero si la red usa algo que no tendrá en la práctica.
          en: First ask whether the network uses something that it will not have in practice.
        - es: Si falla hasta en entrenamiento, hay subajuste. Si solo falla con datos nuevos, sobreajuste.
          en: If it fails even in training, it underfits. If it fails only on new data, it overfits.
      solution:
        es: Hay subajuste cuando no capta ni los datos de entrenamiento, y sobreajuste cuando sigue su ruido y falla con los nuevos. Hay fuga cuando la evaluación usa información que no existirá al predecir. Generaliza si mantiene un error bajo con filas de verdad nuevas.
        en: It underfits when it misses even the training data, and overfits when it follows their noise and fails on new data. There is leakage when the evaluation uses information that will not exist at prediction time. It generalises if its error stays low on truly new rows.
