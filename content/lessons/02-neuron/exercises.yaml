- id: weighted-sum
  generator: weighted_sum
  title: {es: La entrada neta, en: The net input}
  statement:
    es: Una neurona vigila un horno con tres sensores, que miden desviaciones respecto de lo normal. Recibe $x = [[x]]$; sus pesos son $w = [[w]]$ y su sesgo es $b = [[b]]$.
    en: A neuron watches a furnace through three sensors, which measure departures from normal. It receives $x = [[x]]$; its weights are $w = [[w]]$ and its bias is $b = [[b]]$.
  steps:
    - id: products
      skills: [weighted-sum]
      prompt: {es: 'Escribe el aporte de cada entrada, con su signo.', en: 'Enter each input’s contribution, with its sign.'}
      labels: [w_1 x_1, w_2 x_2, w_3 x_3]
      hints:
        - {es: Empareja cada entrada con el peso que ocupa su misma posición., en: Pair each input with the weight in the same position.}
        - es: El aporte es el producto $w_i x_i$. Signos iguales dan un aporte positivo; signos distintos, uno negativo.
          en: A contribution is the product $w_i x_i$. Like signs make it positive; unlike signs make it negative.
      solution:
        es: 'Cada entrada se multiplica por su peso: $[[(w1)]] \cdot [[(x1)]] = [[p1]]$; $[[(w2)]] \cdot [[(x2)]] = [[p2]]$; $[[(w3)]] \cdot [[(x3)]] = [[p3]]$.'
        en: 'Multiply each input by its weight: $[[(w1)]] \cdot [[(x1)]] = [[p1]]$; $[[(w2)]] \cdot [[(x2)]] = [[p2]]$; $[[(w3)]] \cdot [[(x3)]] = [[p3]]$.'
    - id: net
      skills: [weighted-sum]
      prompt: {es: Calcula la entrada neta., en: Work out the net input.}
      labels: [v]
      hints:
        - {es: 'Ya tienes tres términos. ¿Qué dato del enunciado no has usado?', en: 'You have three terms. Which number in the problem have you not used yet?'}
        - {es: 'La entrada neta es $v = \sum_i w_i x_i + b$, con el sesgo tal como viene.', en: 'The net input is $v = \sum_i w_i x_i + b$, with the bias just as it is given.'}
      solution:
        es: 'La entrada neta suma los aportes y el sesgo: $[[p1]] + [[(p2)]] + [[(p3)]] + [[(b)]]$, así que $v = [[v]]$.'
        en: 'The net input adds the contributions and the bias: $[[p1]] + [[(p2)]] + [[(p3)]] + [[(b)]]$, so $v = [[v]]$.'
    - id: change
      skills: [weighted-sum]
      prompt:
        es: Ahora $x_2$ aumenta en $[[rise]]$ y lo demás sigue igual. Escribe la nueva entrada neta.
        en: Now $x_2$ rises by $[[rise]]$ and everything else stays the same. Enter the new net input.
      labels: [v]
      hints:
        - {es: 'No hace falta empezar de nuevo. ¿Cuál de los aportes cambia?', en: 'There is no need to start again. Which contribution changes?'}
        - {es: 'Si una entrada cambia en $\Delta x_i$, la entrada neta cambia en $w_i \, \Delta x_i$.', en: 'When an input changes by $\Delta x_i$, the net input changes by $w_i \, \Delta x_i$.'}
      solution:
        es: 'El aumento de $x_2$ llega multiplicado por su peso: $v = [[v]] + [[(w2)]] \cdot [[rise]] = [[after]]$.'
        en: 'The rise in $x_2$ arrives multiplied by its weight: $v = [[v]] + [[(w2)]] \cdot [[rise]] = [[after]]$.'

- id: firing-point
  generator: firing_point
  title: {es: '¿Cuándo suena la alarma?', en: 'When does the alarm sound?'}
  statement:
    es: La alarma de un motor es una neurona que dispara cuando $v \ge 0$. La vibración $x_1$ tiene peso $w_1 = [[w1]]$, el caudal de aceite $x_2$ tiene peso $w_2 = [[w2]]$ y el sesgo es $b = [[b]]$. Hoy el caudal es $x_2 = [[x2]]$.
    en: A motor’s alarm is a neuron that fires when $v \ge 0$. Vibration $x_1$ has weight $w_1 = [[w1]]$, oil flow $x_2$ has weight $w_2 = [[w2]]$, and the bias is $b = [[b]]$. Today the oil flow is $x_2 = [[x2]]$.
  steps:
    - id: threshold
      skills: [weighted-sum]
      prompt:
        es: Escribe el umbral, es decir, el valor que debe alcanzar $w_1 x_1 + w_2 x_2$ para que la neurona dispare.
        en: Enter the threshold, the value that $w_1 x_1 + w_2 x_2$ must reach for the neuron to fire.
      labels: ['\theta']
      hints:
        - {es: '¿Cuánto hay que sumarle al sesgo para llegar a cero?', en: 'How much must be added to the bias to reach zero?'}
        - {es: 'Pasa $b$ al otro lado de $w_1 x_1 + w_2 x_2 + b \ge 0$. Queda $\theta = -b$.', en: 'Move $b$ across $w_1 x_1 + w_2 x_2 + b \ge 0$. That gives $\theta = -b$.'}
      solution:
        es: 'El umbral es el sesgo con el signo cambiado: $\theta = -[[(b)]] = [[theta]]$.'
        en: 'The threshold is the bias with its sign changed: $\theta = -[[(b)]] = [[theta]]$.'
    - id: needed
      skills: [weighted-sum]
      prompt:
        es: Con el caudal de hoy, ¿cuánto debe aportar la vibración para alcanzar justo el umbral?
        en: With today’s oil flow, how much must vibration contribute to just reach the threshold?
      labels: [w_1 x_1]
      hints:
        - {es: 'Calcula primero el aporte del aceite. ¿Ayuda a disparar o lo dificulta?', en: 'Work out the oil’s contribution first. Does it help the neuron fire or hinder it?'}
        - {es: 'Justo en el umbral, $w_1 x_1 = \theta - w_2 x_2$.', en: 'Right at the threshold, $w_1 x_1 = \theta - w_2 x_2$.'}
      solution:
        es: 'El aceite aporta $[[(w2)]] \cdot [[x2]] = [[other]]$, y la vibración debe compensarlo: $w_1 x_1 = [[theta]] - [[(other)]] = [[needed]]$.'
        en: 'The oil contributes $[[(w2)]] \cdot [[x2]] = [[other]]$, which vibration has to make up: $w_1 x_1 = [[theta]] - [[(other)]] = [[needed]]$.'
    - id: input
      skills: [weighted-sum]
      prompt: {es: Escribe la menor vibración que hace sonar la alarma., en: Enter the lowest vibration that sounds the alarm.}
      labels: [x_1]
      hints:
        - {es: 'Conoces el aporte. ¿Qué lectura del sensor lo produce?', en: 'You know the contribution. What sensor reading produces it?'}
        - {es: 'El aporte es el peso por la entrada, así que divídelo entre el peso.', en: 'A contribution is weight times input, so divide it by the weight.'}
      solution:
        es: 'Se divide el aporte entre el peso: $x_1 = [[needed]] / [[w1]] = [[x1]]$. Con esa vibración, $v = 0$ y la alarma suena.'
        en: 'Divide the contribution by the weight: $x_1 = [[needed]] / [[w1]] = [[x1]]$. At that vibration $v = 0$, and the alarm sounds.'

- id: activation-table
  generator: activation_table
  title: {es: 'Escalón, rampa y tangente hiperbólica', en: 'Step, ramp and tanh'}
  statement:
    es: Estás eligiendo la activación de una neurona que gobierna un motor. En cuatro ensayos, la entrada neta fue $v_1 = [[v1]]$; $v_2 = [[v2]]$; $v_3 = [[v3]]$ y $v_4 = [[v4]]$.
    en: You are choosing the activation of a neuron that drives a motor. In four trials the net input was $v_1 = [[v1]]$, $v_2 = [[v2]]$, $v_3 = [[v3]]$ and $v_4 = [[v4]]$.
  words:
    binary: {es: binaria, en: binary}
    bipolar: {es: bipolar, en: bipolar}
  steps:
    - id: step
      skills: [activation]
      prompt:
        es: Escribe la salida de cada ensayo con la función **escalón [[range]]**.
        en: Enter each trial’s output under the **[[range]] step**.
      labels: [y_1, y_2, y_3, y_4]
      hints:
        - {es: Al escalón solo le importa de qué lado del cero queda cada valor., en: All that the step cares about is which side of zero each value is on.}
        - es: El escalón da $1$ si $v \ge 0$. Si no, da $0$ en la versión binaria y $-1$ en la bipolar.
          en: The step gives $1$ if $v \ge 0$. Otherwise it gives $0$ in the binary version and $-1$ in the bipolar one.
      solution:
        es: La función escalón [[range]] da $[[low]]$ a los valores negativos y $1$ a los demás, incluido el cero. Las salidas son $[[step]]$.
        en: The [[range]] step gives $[[low]]$ for negative values and $1$ for the rest, zero included. The outputs are $[[step]]$.
    - id: ramp
      skills: [activation]
      prompt:
        es: Escribe ahora las cuatro salidas con la **rampa [[range]]**.
        en: Now enter the four outputs under the **[[range]] ramp**.
      labels: [y_1, y_2, y_3, y_4]
      hints:
        - {es: '¿Qué valores caben en el rango de la salida y cuáles se pasan?', en: 'Which values fit in the output’s range, and which overshoot it?'}
        - es: La rampa copia $v$ si está entre $[[low]]$ y $1$. Si no, da el límite más cercano.
          en: The ramp copies $v$ if it lies between $[[low]]$ and $1$. Otherwise it gives the nearer limit.
      solution:
        es: La rampa [[range]] conserva lo que está entre $[[low]]$ y $1$, y recorta lo demás al límite más cercano. Las salidas son $[[ramp]]$.
        en: The [[range]] ramp keeps whatever lies between $[[low]]$ and $1$, and clips the rest to the nearer limit. The outputs are $[[ramp]]$.
    - id: tanh
      skills: [activation]
      prompt:
        es: En un quinto ensayo, $v = [[net]]$. Calcula la salida con la **tangente hiperbólica**.
        en: In a fifth trial, $v = [[net]]$. Work out the output under the **hyperbolic tangent**.
      labels: [y]
      hints:
        - {es: El resultado tiene el signo de $v$ y queda entre $-1$ y $1$., en: The result has the sign of $v$ and lies between $-1$ and $1$.}
        - {es: 'Calcula $e^{2v}$ y usa $\tanh v = (e^{2v} - 1)/(e^{2v} + 1)$.', en: 'Work out $e^{2v}$ and use $\tanh v = (e^{2v} - 1)/(e^{2v} + 1)$.'}
      solution:
        es: Con $v = [[net]]$ se tiene $e^{2v} \approx [[power]]$, así que $\tanh v \approx \dfrac{[[power]] - 1}{[[power]] + 1} \approx [[y]]$.
        en: With $v = [[net]]$ we have $e^{2v} \approx [[power]]$, so $\tanh v \approx \dfrac{[[power]] - 1}{[[power]] + 1} \approx [[y]]$.

- id: sigmoid-neuron
  generator: sigmoid_neuron
  title: {es: Una neurona sigmoide completa, en: A sigmoid neuron from end to end}
  statement:
    es: Una neurona sigmoide puntúa una solicitud de crédito según cuánto se apartan del promedio dos de sus datos, $x = [[x]]$. Sus pesos son $w = [[w]]$ y su sesgo es $b = [[b]]$.
    en: A sigmoid neuron scores a loan application by how far two of its figures are from the average, $x = [[x]]$. Its weights are $w = [[w]]$ and its bias is $b = [[b]]$.
  steps:
    - id: net
      skills: [weighted-sum]
      prompt: {es: Calcula la entrada neta., en: Work out the net input.}
      labels: [v]
      hints:
        - {es: 'Hay tres términos, uno por cada entrada y otro más.', en: 'There are three terms, one for each input and one more.'}
        - {es: Usa $v = w_1 x_1 + w_2 x_2 + b$., en: Use $v = w_1 x_1 + w_2 x_2 + b$.}
      solution:
        es: 'Los aportes son $[[(w1)]] \cdot [[(x1)]] = [[p1]]$ y $[[(w2)]] \cdot [[(x2)]] = [[p2]]$. Al sumarlos con el sesgo, $v = [[p1]] + [[(p2)]] + [[(b)]] = [[v]]$.'
        en: 'The contributions are $[[(w1)]] \cdot [[(x1)]] = [[p1]]$ and $[[(w2)]] \cdot [[(x2)]] = [[p2]]$. Adding them and the bias, $v = [[p1]] + [[(p2)]] + [[(b)]] = [[v]]$.'
    - id: sigmoid
      skills: [activation]
      prompt: {es: Calcula la salida con la sigmoide binaria., en: Work out the output under the binary sigmoid.}
      labels: [y]
      hints:
        - {es: 'Mira el signo de $v$. ¿Esperas más o menos de $0.5$?', en: 'Look at the sign of $v$. Do you expect more or less than $0.5$?'}
        - {es: 'La sigmoide es $1/(1 + e^{-v})$. Empieza por escribir $-v$.', en: 'The sigmoid is $1/(1 + e^{-v})$. Start by writing down $-v$.'}
      solution:
        es: Como $e^{-v} = e^{[[exponent]]} \approx [[power]]$, la sigmoide da $y \approx \dfrac{1}{1 + [[power]]} \approx [[y]]$.
        en: Since $e^{-v} = e^{[[exponent]]} \approx [[power]]$, the sigmoid gives $y \approx \dfrac{1}{1 + [[power]]} \approx [[y]]$.
    - id: bipolar
      skills: [activation]
      prompt: {es: Calcula la salida que daría la sigmoide bipolar., en: Work out the output that the bipolar sigmoid would give.}
      labels: [y]
      hints:
        - {es: Hay que estirar el rango de $0$ a $1$ para que vaya de $-1$ a $1$., en: The range from $0$ to $1$ has to be stretched to run from $-1$ to $1$.}
        - {es: Duplica la salida binaria y resta $1$., en: Double the binary output and subtract $1$.}
      solution:
        es: 'La sigmoide bipolar es el doble de la binaria, menos uno: $y \approx \dfrac{2}{1 + [[power]]} - 1 \approx [[bipolar]]$.'
        en: 'The bipolar sigmoid is twice the binary one, less one: $y \approx \dfrac{2}{1 + [[power]]} - 1 \approx [[bipolar]]$.'
