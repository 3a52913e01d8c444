- id: hebb-forecast
  skills: [learning-paradigms]
  prompt:
    es: >-
      Un programa aprende, sin intervención humana, a predecir el caudal de un río: compara cada
      pronóstico con lo medido al día siguiente. ¿Qué tipo de aprendizaje es?
    en: >-
      With no human involved, a program learns to predict a river’s flow: it compares each forecast
      with the next day’s measurement. Which kind of learning is this?
  options:
    - id: a
      text:
        es: Supervisado, porque conoce el valor correcto
        en: Supervised, as it gets the right value
    - id: b
      text:
        es: No supervisado, porque nadie lo está vigilando
        en: Unsupervised, as nobody is watching it
      feedback:
        es: La medición del día siguiente hace de maestro.
        en: The next day’s measurement acts as the teacher.
      misconception: hebb-supervised-means-watched
    - id: c
      text:
        es: Por refuerzo, porque la respuesta llega después
        en: Reinforcement, as the answer comes later
      feedback:
        es: Llega tarde, pero es la respuesta correcta y no una puntuación.
        en: It comes late, but it is the right answer and not a score.
      misconception: hebb-score-as-answer
    - id: d
      text:
        es: No supervisado, porque no hay clases que asignar
        en: Unsupervised, as there are no classes to assign
      feedback:
        es: La salida deseada también puede ser un número.
        en: A desired output may be a number too.
  answer: a
  hints:
    - es: ¿Llega a saber qué debió responder?
      en: Does it ever find out what it should have answered?
  solution:
    es: 'Cada ejemplo acaba teniendo su salida deseada: el caudal medido.'
    en: 'Each example ends up with its desired output: the measured flow.'

- id: hebb-no-labels
  skills: [learning-paradigms]
  prompt:
    es: >-
      Tienes lecturas de 5000 bombas, sin ningún diagnóstico. ¿Qué puede darte un método no supervisado?
    en: >-
      You have readings from 5,000 pumps, with no diagnoses. What can an unsupervised method give
      you?
  options:
    - id: a
      text:
        es: Grupos de bombas que se comportan de modo parecido
        en: Groups of pumps that behave in much the same way
    - id: b
      text:
        es: El nombre de la avería que tiene cada bomba
        en: The name of the fault that each pump has
      feedback:
        es: Los nombres no están en los datos. Alguien debe interpretar los grupos.
        en: The names are not in the data. Someone has to interpret the groups.
    - id: c
      text:
        es: El porcentaje de diagnósticos que acierta
        en: The share of diagnoses that it gets right
      feedback:
        es: Para contar aciertos hacen falta las respuestas correctas.
        en: Counting right answers takes knowing the right answers.
    - id: d
      text:
        es: Nada, hasta que una persona lo supervise
        en: Nothing, until a person supervises it
      feedback:
        es: Las entradas ya contienen regularidades que se pueden aprender.
        en: The inputs already hold regularities that can be learned.
      misconception: hebb-supervised-means-watched
  answer: a
  hints:
    - es: ¿Qué se puede saber mirando solo las entradas?
      en: What can be told from the inputs alone?
  solution:
    es: >-
      Sin salidas deseadas se puede hallar estructura, como grupos o casos raros, pero no su significado.
    en: >-
      With no desired outputs you can find structure, such as groups or odd cases, but not what
      it means.

- id: hebb-gripper
  skills: [learning-paradigms]
  prompt:
    es: >-
      Un brazo robótico ensaya maneras de tomar una pieza. Tras cada intento solo recibe un punto
      si no se le cayó. ¿Por qué no es aprendizaje supervisado?
    en: >-
      A robot arm tries ways of picking up a part. After each try it just gets a point if it did
      not drop it. Why is this not supervised learning?
  options:
    - id: a
      text:
        es: Nadie le indica qué movimiento debió hacer
        en: It is never told which move it should have made
    - id: b
      text:
        es: El punto lo da un sensor en vez de una persona
        en: The point comes from a sensor and not from a person
      feedback:
        es: Un sensor también puede dar salidas deseadas. Importa qué informa.
        en: A sensor can supply desired outputs too. What matters is what it reports.
      misconception: hebb-supervised-means-watched
    - id: c
      text:
        es: No recibe información sobre sus resultados
        en: It gets no information about its results
      feedback:
        es: 'Sí recibe: el punto. Por eso tampoco es no supervisado.'
        en: 'It does get some: the point. That is why it is not unsupervised either.'
    - id: d
      text:
        es: Sí lo es, pues el punto es la salida deseada
        en: It is, since the point is the desired output
      feedback:
        es: Su salida es un movimiento, y el punto no dice cuál convenía.
        en: Its output is a move, and the point does not say which was best.
      misconception: hebb-score-as-answer
  answer: a
  hints:
    - es: ¿Cuál es la salida del brazo? ¿Le dicen la correcta?
      en: What is the arm’s output? Is it told the right one?
  solution:
    es: >-
      Recibe una evaluación de su acción, no la acción correcta: es aprendizaje por refuerzo.
    en: >-
      It gets a judgement of its action, not the right action: this is reinforcement learning.

- id: hebb-two-negatives
  skills: [hebb-update]
  prompt:
    es: >-
      Con $\eta = 0.5$, un peso vale $2$. Su entrada es $-1$ y la salida es $-1$. ¿Cuánto vale
      tras aplicar la regla de Hebb?
    en: >-
      With $\eta = 0.5$, a weight is $2$. Its input is $-1$ and the output is $-1$. What is it
      after Hebb’s rule is applied?
  options:
    - {id: a, text: {es: $2.5$, en: $2.5$}}
    - id: b
      text: {es: $1.5$, en: $1.5$}
      feedback:
        es: Entrada y salida coinciden, y el producto de dos negativos es positivo.
        en: Input and output agree, and the product of two negatives is positive.
      misconception: hebb-subtracted
    - id: c
      text: {es: $0.5$, en: $0.5$}
      feedback:
        es: Ese es el cambio. Falta sumarlo al peso.
        en: That is the change. It has yet to be added to the weight.
      misconception: hebb-change-as-weight
    - id: d
      text: {es: $3.0$, en: $3.0$}
      feedback:
        es: Falta multiplicar por $\eta$.
        en: You have not multiplied by $\eta$.
      misconception: hebb-rate-dropped
  answer: a
  hints:
    - es: Calcula primero el cambio, con su signo.
      en: Work out the change first, with its sign.
  solution:
    es: El cambio es $0.5 \cdot (-1) \cdot (-1) = 0.5$, y $2 + 0.5 = 2.5$.
    en: The change is $0.5 \cdot (-1) \cdot (-1) = 0.5$, and $2 + 0.5 = 2.5$.

- id: hebb-why-bipolar
  skills: [hebb-update]
  prompt:
    es: ¿Por qué la regla de Hebb con maestro no aprende AND si las señales son $0$ y $1$?
    en: >-
      Why does Hebb’s rule with a teacher fail to learn AND when the signals are $0$ and $1$?
  options:
    - id: a
      text:
        es: Con ceros y unos, AND deja de ser separable
        en: With zeros and ones, AND is no longer separable
      feedback:
        es: 'Lo es: sirve la recta $x_1 + x_2 = 1.5$. La regla no la encuentra.'
        en: 'It is: the line $x_1 + x_2 = 1.5$ works. The rule just fails to find it.'
    - id: b
      text:
        es: Las filas con salida $0$ no cambian ningún peso
        en: Rows with an output of $0$ change no weight
    - id: c
      text:
        es: Necesita más pasadas para corregir sus errores
        en: It needs more passes to correct its mistakes
      feedback:
        es: Cada pasada suma lo mismo y deja la frontera donde estaba.
        en: Each pass adds the same again and leaves the boundary where it was.
      misconception: hebb-checks-error
    - id: d
      text:
        es: Las filas con salida $0$ borran todo lo aprendido
        en: Rows with an output of $0$ erase all that was learned
      feedback:
        es: Un cambio nulo deja el peso como estaba.
        en: A change of nothing leaves the weight as it was.
      misconception: hebb-change-as-weight
  answer: b
  hints:
    - es: Calcula $\eta\, x\, y$ en cada fila.
      en: Work out $\eta\, x\, y$ in each row.
  solution:
    es: >-
      Solo aprende de la fila con salida $1$. Todos los pesos suben, el sesgo también, y la unidad
      dispara siempre.
    en: >-
      It learns only from the row whose output is $1$. Every weight rises, the bias too, and the
      unit always fires.

- id: hebb-second-pass
  skills: [hebb-update]
  prompt:
    es: >-
      Una unidad aprendió OR con una pasada de Hebb, desde cero y con señales bipolares. ¿Qué
      hace una segunda pasada?
    en: >-
      A unit has learned OR in one Hebbian pass, from zero and with bipolar signals. What does
      a second pass do?
  options:
    - id: a
      text:
        es: No cambia ningún peso, porque ya no hay errores
        en: It changes no weight, as there are no mistakes left
      feedback:
        es: La regla no mira si hay errores.
        en: The rule does not look for mistakes.
      misconception: hebb-checks-error
    - id: b
      text:
        es: Duplica pesos y sesgo; la frontera se aleja al doble
        en: It doubles weights and bias; the boundary moves twice as far out
      feedback:
        es: En $-b/w_i$, el factor $2$ se cancela.
        en: In $-b/w_i$ the factor of $2$ cancels.
    - id: c
      text:
        es: Devuelve los pesos a cero, pues los cambios se anulan
        en: It returns the weights to zero, as the changes cancel
      feedback:
        es: Los cambios se repiten con el mismo signo.
        en: The changes repeat with the same sign.
      misconception: hebb-subtracted
    - id: d
      text:
        es: Duplica pesos y sesgo; la frontera no se mueve
        en: It doubles weights and bias; the boundary stays put
  answer: d
  hints:
    - es: ¿Dependen los cambios de los pesos actuales?
      en: Do the changes depend on the present weights?
  solution:
    es: >-
      Con $y = d$, cada pasada suma lo mismo. Multiplicar pesos y sesgo por $2$ no cambia ninguna
      respuesta.
    en: >-
      With $y = d$, every pass adds the same. Multiplying weights and bias by $2$ changes no answer.

- id: hebb-role-of-food
  skills: [hebb-association]
  prompt:
    es: En el modelo hebbiano del perro, ¿para qué hace falta la comida al principio?
    en: In the Hebbian model of the dog, why is the food needed at first?
  options:
    - id: a
      text:
        es: Le cede una parte de su propio peso a la campana
        en: It hands part of its own weight over to the bell
      feedback:
        es: 'No pierde nada: su peso también sube.'
        en: 'It loses nothing: its weight rises too.'
    - id: b
      text:
        es: Baja el umbral hasta que la campana logra alcanzarlo
        en: It lowers the threshold until the bell can reach it
      feedback:
        es: El umbral no cambia; cambian los pesos.
        en: The threshold does not change; the weights do.
    - id: c
      text:
        es: Le indica a la unidad que su respuesta fue un error
        en: It tells the unit that its answer was a mistake
      feedback:
        es: Es una entrada más. Nadie evalúa la respuesta.
        en: It is just another input. Nobody judges the answer.
      misconception: hebb-checks-error
    - id: d
      text:
        es: Hace disparar a la unidad mientras suena la campana
        en: It fires the unit while the bell is ringing
  answer: d
  hints:
    - es: ¿Qué factor de $\eta\, x\, y$ sería cero sin ella?
      en: Which factor of $\eta\, x\, y$ would be zero without it?
  solution:
    es: La campana aporta $x = 1$, pero aún no logra $y = 1$. Eso lo consigue la comida.
    en: The bell supplies $x = 1$, but cannot yet bring about $y = 1$. The food does that.

- id: hebb-bell-forever
  skills: [hebb-association]
  prompt:
    es: >-
      El perro hebbiano ya saliva con la campana. La tocas cien veces sin comida. ¿Qué le pasa
      a su peso?
    en: >-
      The Hebbian dog now salivates at the bell. You ring it a hundred times with no food. What
      happens to its weight?
  options:
    - id: a
      text: {es: Baja poco a poco hasta cero, en: It slowly falls back to zero}
      feedback:
        es: Eso se parece a un perro real, pero esta regla nunca resta.
        en: That is like a real dog, but this rule never subtracts.
      misconception: hebb-extinction
    - id: b
      text:
        es: No cambia, pues no hay comida
        en: It stays, as there is no food
      feedback:
        es: La campana sola ya produce $y = 1$.
        en: The bell alone now gives $y = 1$.
      misconception: hebb-needs-food
    - id: c
      text:
        es: Sube hasta igualar al de la comida
        en: It rises until it equals the food’s
      feedback:
        es: Nada en la regla compara un peso con otro.
        en: Nothing in the rule compares one weight with another.
    - id: d
      text:
        es: Sube la misma cantidad con cada toque de campana
        en: It rises by the same amount at every ring
  answer: d
  hints:
    - es: ¿Cuánto valen $x$ e $y$ en cada toque?
      en: What are $x$ and $y$ at each ring?
  solution:
    es: En cada toque, $x = y = 1$ y el peso gana $\eta$, sin límite.
    en: At each ring $x = y = 1$, and the weight gains $\eta$, without limit.

- id: hebb-second-order
  skills: [hebb-association]
  prompt:
    es: >-
      El perro hebbiano ya saliva con la campana. Ahora enciendes una luz, de peso $0$, cada vez
      que la tocas, sin dar comida. ¿Qué predice la regla?
    en: >-
      The Hebbian dog now salivates at the bell. You switch on a light, of weight $0$, each time
      you ring it, and give no food. What does the rule predict?
  options:
    - id: a
      text:
        es: La luz seguirá en $0$, pues no hay comida
        en: The light will stay at $0$, as there is no food
      feedback:
        es: A la regla le basta con que la unidad dispare, por la causa que sea.
        en: It is enough for the rule that the unit fires, whatever the cause.
      misconception: hebb-needs-food
    - id: b
      text:
        es: Dejará de salivar con la campana
        en: It will stop salivating at the bell
      feedback:
        es: Con señales $0$ y $1$, ningún peso baja.
        en: With signals of $0$ and $1$, no weight falls.
      misconception: hebb-extinction
    - id: c
      text:
        es: La luz seguirá en $0$, pues cero por algo es cero
        en: The light will stay at $0$, as zero times anything is zero
      feedback:
        es: El cambio usa la entrada, no el peso.
        en: The change uses the input, not the weight.
    - id: d
      text:
        es: Acabará salivando con la luz sola
        en: It will come to salivate at the light alone
  answer: d
  hints:
    - es: ¿Está activa la luz cuando la unidad dispara?
      en: Is the light active when the unit fires?
  solution:
    es: >-
      La campana hace ahora el papel de la comida: produce $y = 1$, y la luz gana $\eta$ en cada
      ensayo.
    en: >-
      The bell now plays the food’s part: it gives $y = 1$, and the light gains $\eta$ in each
      trial.

- id: hebb-before
  skills: [hebb-update]
  use: before
  prompt:
    es: Con la regla de Hebb y señales $0$ y $1$, ¿cuándo se refuerza una conexión?
    en: Under Hebb’s rule with signals of $0$ and $1$, when does a connection get stronger?
  options:
    - id: a
      text:
        es: Cuando su entrada y la salida están activas
        en: When its input and the output are active
    - id: b
      text:
        es: Cuando la unidad da una respuesta equivocada
        en: When the unit gives a wrong answer
      feedback: {es: La regla no mide errores., en: The rule measures no errors.}
      misconception: hebb-checks-error
    - id: c
      text:
        es: Cuando su entrada está activa, dispare o no la unidad
        en: When its input is active, whether or not the unit fires
      feedback:
        es: Con $y = 0$ no hay cambio.
        en: With $y = 0$ there is no change.
      misconception: hebb-output-dropped
    - id: d
      text:
        es: Cuando la unidad dispara, sea cual sea su entrada
        en: When the unit fires, whatever its input is
      feedback:
        es: Con $x = 0$ no hay cambio.
        en: With $x = 0$ there is no change.
      misconception: hebb-input-dropped
  answer: a
  hints:
    - es: Piensa en los dos extremos de la conexión.
      en: Think of the two ends of the connection.
  solution:
    es: El cambio, $\eta\, x\, y$, solo es positivo si $x = y = 1$.
    en: The change, $\eta\, x\, y$, is positive only if $x = y = 1$.

- id: hebb-after
  skills: [hebb-update]
  use: after
  prompt:
    es: >-
      Una unidad hebbiana con señales $0$ y $1$ acaba de responder a un patrón. ¿Qué pesos crecen?
    en: >-
      A Hebbian unit with signals of $0$ and $1$ has just answered a pattern. Which weights grow?
  options:
    - id: a
      text:
        es: Los de las entradas activas, si se equivocó
        en: Those of the active inputs, if it was wrong
      feedback: {es: La regla no mide errores., en: The rule measures no errors.}
      misconception: hebb-checks-error
    - id: b
      text:
        es: Los de las entradas activas, en cualquier caso
        en: Those of the active inputs, in any case
      feedback:
        es: Con $y = 0$ no hay cambio.
        en: With $y = 0$ there is no change.
      misconception: hebb-output-dropped
    - id: c
      text:
        es: Los de todas las entradas, si disparó
        en: Those of all the inputs, if it fired
      feedback:
        es: Con $x = 0$ no hay cambio.
        en: With $x = 0$ there is no change.
      misconception: hebb-input-dropped
    - id: d
      text:
        es: Los de las entradas activas, si disparó
        en: Those of the active inputs, if it fired
  answer: d
  hints:
    - es: Piensa en los dos extremos de cada conexión.
      en: Think of the two ends of each connection.
  solution:
    es: El cambio, $\eta\, x\, y$, solo es positivo si $x = y = 1$.
    en: The change, $\eta\, x\, y$, is positive only if $x = y = 1$.
