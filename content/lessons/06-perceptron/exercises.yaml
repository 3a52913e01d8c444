- id: perceptron-inspection
  generator: perceptron_output
  title:
    es: Aceptar, rechazar o dudar
    en: Pass, reject or not sure
  statement:
    es: >-
      Un perceptrón inspecciona piezas con tres sensores. Tiene pesos $w = [[w]]$, sesgo $b =
      [[b]]$ y una banda de indecisión con $\theta = [[band]]$. Llega una pieza con lecturas $x
      = [[x]]$.
    en: >-
      A perceptron inspects parts with three sensors. It has weights $w = [[w]]$, bias $b = [[b]]$
      and a band of indecision with $\theta = [[band]]$. A part arrives with readings $x = [[x]]$.
  steps:
    - id: net
      skills: [perceptron-output]
      prompt:
        es: Calcula la entrada neta de esa pieza.
        en: Work out the net input for this part.
      labels: [v]
      hints:
        - es: Empareja cada peso con su entrada. Una entrada $-1$ le cambia el signo al peso.
          en: Pair each weight with its input. An input of $-1$ changes the weight's sign.
        - es: La entrada neta es $v = w_1 x_1 + w_2 x_2 + w_3 x_3 + b$.
          en: The net input is $v = w_1 x_1 + w_2 x_2 + w_3 x_3 + b$.
      solution:
        es: >-
          Multiplicamos cada peso por su entrada y sumamos el sesgo: $v = [[w1]] \cdot [[(x1)]]$
          ${} + [[(w2)]] \cdot [[(x2)]]$ ${} + [[(w3)]] \cdot [[(x3)]]$ ${} + [[(b)]]$ ${} = [[v]]$.
        en: >-
          Multiply each weight by its input and add the bias: $v = [[w1]] \cdot [[(x1)]]$ ${}
          + [[(w2)]] \cdot [[(x2)]]$ ${} + [[(w3)]] \cdot [[(x3)]]$ ${} + [[(b)]]$ ${} = [[v]]$.
    - id: inverted
      skills: [perceptron-output]
      prompt:
        es: >-
          Una segunda pieza da las mismas lecturas, salvo $x_{[[k]]}$, que pasa de $[[xk]]$ a
          $[[inverted]]$. Calcula su entrada neta.
        en: >-
          A second part gives the same readings, except that $x_{[[k]]}$ goes from $[[xk]]$ to
          $[[inverted]]$. Work out its net input.
      labels: [v]
      hints:
        - es: Solo cambia un término de la suma. ¿Cuánto valía y cuánto vale ahora?
          en: Only one term of the sum changes. What was it, and what is it now?
        - es: >-
            Al invertir $x_i$, el término $w_i x_i$ cambia de signo: a la entrada neta anterior
            hay que restarle $2\, w_i x_i$.
          en: >-
            Inverting $x_i$ changes the sign of the term $w_i x_i$, so take $2\, w_i x_i$ from
            the earlier net input.
      solution:
        es: >-
          El término $w_{[[k]]} x_{[[k]]}$ cambia de signo, así que lo restamos dos veces: $v
          = [[v]] - 2 \cdot [[(wk)]] \cdot [[(xk)]]$ ${} = [[v_inverted]]$.
        en: >-
          The term $w_{[[k]]} x_{[[k]]}$ changes sign, so we take it away twice: $v = [[v]] -
          2 \cdot [[(wk)]] \cdot [[(xk)]]$ ${} = [[v_inverted]]$.
    - id: outputs
      skills: [perceptron-output]
      prompt:
        es: >-
          Esas piezas dieron $v_1 = [[v]]$ y $v_2 = [[v_inverted]]$. Una tercera da $v_3 = [[v_third]]$.
          Escribe la salida para cada una.
        en: >-
          Those parts gave $v_1 = [[v]]$ and $v_2 = [[v_inverted]]$. A third gives $v_3 = [[v_third]]$.
          Enter the output for each.
      labels: [y_1, y_2, y_3]
      hints:
        - es: Marca $-[[band]]$ y $[[band]]$ en una recta y ubica cada entrada neta.
          en: >-
            Mark $-[[band]]$ and $[[band]]$ on a number line, and place each net input on it.
        - es: >-
            La salida es $+1$ si $v > \theta$, $-1$ si $v < -\theta$ y $0$ dentro de la banda.
          en: >-
            The output is $+1$ if $v > \theta$, $-1$ if $v < -\theta$ and $0$ inside the band.
      solution:
        es: >-
          La salida es $1$ por encima de $[[band]]$, $-1$ por debajo de $-[[band]]$ y $0$ entre
          ambos. Así, $[[v]]$ da $y_1 = [[y1]]$; $[[v_inverted]]$ da $y_2 = [[y2]]$, y $[[v_third]]$
          da $y_3 = [[y3]]$.
        en: >-
          The output is $1$ above $[[band]]$, $-1$ below $-[[band]]$ and $0$ in between. So $[[v]]$
          gives $y_1 = [[y1]]$, $[[v_inverted]]$ gives $y_2 = [[y2]]$ and $[[v_third]]$ gives
          $y_3 = [[y3]]$.

- id: perceptron-correction
  generator: perceptron_update
  title:
    es: ¿Basta una corrección?
    en: Is one correction enough?
  statement:
    es: >-
      Un perceptrón aprende a aprobar créditos a partir de tres preguntas de sí o no. Tiene $w
      = [[w]]$ y $b = [[b]]$, sin banda de indecisión, y aprende con $\eta = [[rate]]$. Le mostramos
      la solicitud $x = [[x]]$, cuya salida deseada es $d = [[d]]$.
    en: >-
      A perceptron is learning to approve loans from three yes-or-no questions. It has $w = [[w]]$
      and $b = [[b]]$, no band of indecision, and a learning rate $\eta = [[rate]]$. We show it
      the application $x = [[x]]$, whose desired output is $d = [[d]]$.
  words:
    right:
      es: Ya coincide con la deseada, así que nada cambia.
      en: That is the desired output, so nothing changes.
    wrong:
      es: Sigue equivocado, así que se repite la misma corrección.
      en: It is still wrong, so the same correction is made again.
    undecided:
      es: No decidir también es un error, así que se repite la misma corrección.
      en: Being undecided is a mistake too, so the same correction is made again.
  steps:
    - id: net
      skills: [perceptron-output]
      prompt:
        es: Calcula la entrada neta.
        en: Work out the net input.
      labels: [v]
      hints:
        - es: Empareja cada peso con su entrada. Una entrada $-1$ le cambia el signo al peso.
          en: Pair each weight with its input. An input of $-1$ changes the weight's sign.
        - es: La entrada neta es $v = w_1 x_1 + w_2 x_2 + w_3 x_3 + b$.
          en: The net input is $v = w_1 x_1 + w_2 x_2 + w_3 x_3 + b$.
      solution:
        es: >-
          Multiplicamos cada peso por su entrada y sumamos el sesgo: $v = [[w1]] \cdot [[(x1)]]$
          ${} + [[(w2)]] \cdot [[(x2)]]$ ${} + [[(w3)]] \cdot [[(x3)]]$ ${} + [[(b)]]$ ${} = [[v]]$.
        en: >-
          Multiply each weight by its input and add the bias: $v = [[w1]] \cdot [[(x1)]]$ ${}
          + [[(w2)]] \cdot [[(x2)]]$ ${} + [[(w3)]] \cdot [[(x3)]]$ ${} + [[(b)]]$ ${} = [[v]]$.
    - id: correct
      skills: [perceptron-update]
      prompt:
        es: >-
          Con $v = [[v]]$, aplica la regla del perceptrón. Escribe los pesos y el sesgo que quedan.
        en: >-
          With $v = [[v]]$, apply the perceptron rule. Enter the weights and bias that result.
      labels: [w_1, w_2, w_3, b]
      hints:
        - es: >-
            ¿Coincide la salida con $d$? Si no, ¿debe subir o bajar $v$, y hacia dónde tiene que
            moverse cada peso para lograrlo?
          en: >-
            Does the output match $d$? If not, should $v$ rise or fall, and which way must each
            weight move to bring that about?
        - es: >-
            Si $y \ne d$, suma $\eta\, d\, x_i$ a cada peso y $\eta\, d$ al sesgo. Si $y = d$,
            no cambies nada. Con $v = 0$ la salida es $0$, que es un error.
          en: >-
            If $y \ne d$, add $\eta\, d\, x_i$ to each weight and $\eta\, d$ to the bias. If $y
            = d$, change nothing. At $v = 0$ the output is $0$, which is a mistake.
      solution:
        es: |-
          La salida es $y = [[y]]$ y se deseaba $d = [[d]]$. Corregimos con $\eta\, d = [[push]]$:

          - $w_1 = [[w1]] + [[(push)]] \cdot [[(x1)]]$ ${} = [[w1_once]]$
          - $w_2 = [[w2]] + [[(push)]] \cdot [[(x2)]]$ ${} = [[w2_once]]$
          - $w_3 = [[w3]] + [[(push)]] \cdot [[(x3)]]$ ${} = [[w3_once]]$
          - $b = [[b]] + [[(push)]] = [[b_once]]$
        en: |-
          The output is $y = [[y]]$ and we wanted $d = [[d]]$. We correct with $\eta\, d = [[push]]$:

          - $w_1 = [[w1]] + [[(push)]] \cdot [[(x1)]]$ ${} = [[w1_once]]$
          - $w_2 = [[w2]] + [[(push)]] \cdot [[(x2)]]$ ${} = [[w2_once]]$
          - $w_3 = [[w3]] + [[(push)]] \cdot [[(x3)]]$ ${} = [[w3_once]]$
          - $b = [[b]] + [[(push)]] = [[b_once]]$
    - id: net-again
      skills: [perceptron-output]
      prompt:
        es: >-
          Le mostramos otra vez la misma solicitud, ahora con $w = [[w_once]]$ y $b = [[b_once]]$.
          Calcula la nueva entrada neta.
        en: >-
          We show it the same application again, now with $w = [[w_once]]$ and $b = [[b_once]]$.
          Work out the new net input.
      labels: [v]
      hints:
        - es: El patrón es el mismo; los pesos y el sesgo son los nuevos.
          en: The pattern is the same; the weights and bias are the new ones.
        - es: >-
            Usa $v = w_1 x_1 + w_2 x_2 + w_3 x_3 + b$, o un atajo: cada uno de los cuatro términos
            cambió en $\eta\, d$.
          en: >-
            Use $v = w_1 x_1 + w_2 x_2 + w_3 x_3 + b$, or a short cut: each of the four terms
            has changed by $\eta\, d$.
      solution:
        es: >-
          Con los pesos nuevos, $v = [[w1_once]] \cdot [[(x1)]]$ ${} + [[(w2_once)]] \cdot [[(x2)]]$
          ${} + [[(w3_once)]] \cdot [[(x3)]]$ ${} + [[(b_once)]]$ ${} = [[v_once]]$. Cambió en
          $4\,\eta\, d = [[gain]]$, en el sentido que pide $d$.
        en: >-
          With the new weights, $v = [[w1_once]] \cdot [[(x1)]]$ ${} + [[(w2_once)]] \cdot [[(x2)]]$
          ${} + [[(w3_once)]] \cdot [[(x3)]]$ ${} + [[(b_once)]]$ ${} = [[v_once]]$. It has changed
          by $4\,\eta\, d = [[gain]]$, in the direction that $d$ calls for.
    - id: repeat
      skills: [perceptron-update]
      prompt:
        es: >-
          Esta segunda vez, $v = [[v_once]]$. Escribe los pesos y el sesgo que deja la regla.
        en: >-
          This second time, $v = [[v_once]]$. Enter the weights and bias that the rule leaves.
      labels: [w_1, w_2, w_3, b]
      hints:
        - es: Antes de calcular nada, obtén la salida y compárala con $d$.
          en: Before any arithmetic, find the output and compare it with $d$.
        - es: >-
            Si $y \ne d$, suma $\eta\, d\, x_i$ a cada peso y $\eta\, d$ al sesgo. Si $y = d$,
            no cambies nada. Con $v = 0$ la salida es $0$, que es un error.
          en: >-
            If $y \ne d$, add $\eta\, d\, x_i$ to each weight and $\eta\, d$ to the bias. If $y
            = d$, change nothing. At $v = 0$ the output is $0$, which is a mistake.
      solution:
        es: >-
          Con $v = [[v_once]]$, la salida es $y = [[y_once]]$. [[verdict]] Quedan $w = [[w_twice]]$
          y $b = [[b_twice]]$.
        en: >-
          With $v = [[v_once]]$, the output is $y = [[y_once]]$. [[verdict]] We are left with
          $w = [[w_twice]]$ and $b = [[b_twice]]$.

- id: perceptron-two-epochs
  generator: perceptron_epochs
  title:
    es: Dos épocas a mano
    en: Two epochs by hand
  statement:
    es: |-
      Un perceptrón debe aprender cuándo abrir una válvula según dos sensores. Parte de $(w_1;\ w_2;\ b) = [[state0]]$, con $\eta = [[rate]]$ y sin banda de indecisión. Recorre los ejemplos en este orden:

      | Ejemplo | $x$ | $d$ |
      |---|---|---|
      | 1 | $[[x1]]$ | $[[d1]]$ |
      | 2 | $[[x2]]$ | $[[d2]]$ |
      | 3 | $[[x3]]$ | $[[d3]]$ |
      | 4 | $[[x4]]$ | $[[d4]]$ |
    en: |-
      A perceptron must learn from two sensors when to open a valve. It starts at $(w_1,\ w_2,\ b) = [[state0]]$, with $\eta = [[rate]]$ and no band of indecision. It takes the examples in this order:

      | Example | $x$ | $d$ |
      |---|---|---|
      | 1 | $[[x1]]$ | $[[d1]]$ |
      | 2 | $[[x2]]$ | $[[d2]]$ |
      | 3 | $[[x3]]$ | $[[d3]]$ |
      | 4 | $[[x4]]$ | $[[d4]]$ |
  words:
    right:
      es: Acierta y sigue en
      en: Right, so it stays at
    wrong:
      es: 'Falla: suma $\eta\, d\, x$ a los pesos y $\eta\, d$ al sesgo, y pasa a'
      en: 'Wrong: adding $\eta\, d\, x$ to the weights and $\eta\, d$ to the bias gives'
    undecided:
      es: 'No decide, y eso también se corrige: pasa a'
      en: Undecided, which is corrected too, giving
    stops:
      es: 'Fue una época sin cambios: el entrenamiento termina aquí.'
      en: That was an epoch with no change, so training ends here.
    goes-on:
      es: Hubo cambios, así que haría falta al menos otra época.
      en: Something changed, so at least one more epoch is needed.
  steps:
    - id: first-half
      skills: [perceptron-training]
      prompt:
        es: Presenta los ejemplos 1 y 2. Escribe los pesos y el sesgo que quedan.
        en: Present examples 1 and 2. Enter the weights and bias that result.
      labels: [w_1, w_2, b]
      hints:
        - es: >-
            Ve de uno en uno: calcula $v$, compara su signo con $d$ y decide. El ejemplo 2 usa
            los pesos que deje el 1.
          en: >-
            Take them one at a time: find $v$, compare its sign with $d$, and decide. Example
            2 meets the weights that example 1 leaves.
        - es: >-
            Si $y \ne d$, suma $\eta\, d\, x_i$ a cada peso y $\eta\, d$ al sesgo. Si $y = d$,
            no cambies nada. Con $v = 0$ la salida es $0$, que es un error.
          en: >-
            If $y \ne d$, add $\eta\, d\, x_i$ to each weight and $\eta\, d$ to the bias. If $y
            = d$, change nothing. At $v = 0$ the output is $0$, which is a mistake.
      solution:
        es: |-
          Partimos de $(w_1;\ w_2;\ b) = [[state0]]$.

          - Ejemplo 1: $v = [[v1]]$, $d = [[d1]]$. [[verdict1]] $[[state1]]$.
          - Ejemplo 2: $v = [[v2]]$, $d = [[d2]]$. [[verdict2]] $[[state2]]$.
        en: |-
          We start from $(w_1,\ w_2,\ b) = [[state0]]$.

          - Example 1: $v = [[v1]]$, $d = [[d1]]$. [[verdict1]] $[[state1]]$.
          - Example 2: $v = [[v2]]$, $d = [[d2]]$. [[verdict2]] $[[state2]]$.
    - id: second-half
      skills: [perceptron-training]
      prompt:
        es: >-
          Desde $[[state2]]$, termina la época con los ejemplos 3 y 4. Escribe los pesos y el
          sesgo.
        en: >-
          From $[[state2]]$, finish the epoch with examples 3 and 4. Enter the weights and bias.
      labels: [w_1, w_2, b]
      hints:
        - es: Anota los pesos tras el ejemplo 3 antes de calcular $v$ para el 4.
          en: Write down the weights after example 3 before you find $v$ for example 4.
        - es: >-
            Si $y \ne d$, suma $\eta\, d\, x_i$ a cada peso y $\eta\, d$ al sesgo. Si $y = d$,
            no cambies nada. Con $v = 0$ la salida es $0$, que es un error.
          en: >-
            If $y \ne d$, add $\eta\, d\, x_i$ to each weight and $\eta\, d$ to the bias. If $y
            = d$, change nothing. At $v = 0$ the output is $0$, which is a mistake.
      solution:
        es: |-
          Partimos de $(w_1;\ w_2;\ b) = [[state2]]$.

          - Ejemplo 3: $v = [[v3]]$, $d = [[d3]]$. [[verdict3]] $[[state3]]$.
          - Ejemplo 4: $v = [[v4]]$, $d = [[d4]]$. [[verdict4]] $[[state4]]$.
        en: |-
          We start from $(w_1,\ w_2,\ b) = [[state2]]$.

          - Example 3: $v = [[v3]]$, $d = [[d3]]$. [[verdict3]] $[[state3]]$.
          - Example 4: $v = [[v4]]$, $d = [[d4]]$. [[verdict4]] $[[state4]]$.
    - id: second-epoch
      skills: [perceptron-training]
      prompt:
        es: >-
          Desde $[[state4]]$, haz la segunda época completa. Escribe los pesos y el sesgo con
          que termina.
        en: >-
          From $[[state4]]$, run the whole second epoch. Enter the weights and bias that it ends
          with.
      labels: [w_1, w_2, b]
      hints:
        - es: >-
            Vuelve al ejemplo 1 sin reiniciar los pesos. Revisa los cuatro, también los que antes
            salieron bien.
          en: >-
            Go back to example 1 without resetting the weights. Check all four, even those that
            were right before.
        - es: >-
            Si $y \ne d$, suma $\eta\, d\, x_i$ a cada peso y $\eta\, d$ al sesgo. Si $y = d$,
            no cambies nada. Con $v = 0$ la salida es $0$, que es un error.
          en: >-
            If $y \ne d$, add $\eta\, d\, x_i$ to each weight and $\eta\, d$ to the bias. If $y
            = d$, change nothing. At $v = 0$ the output is $0$, which is a mistake.
      solution:
        es: |-
          Partimos de $(w_1;\ w_2;\ b) = [[state4]]$.

          - Ejemplo 1: $v = [[v5]]$, $d = [[d1]]$. [[verdict5]] $[[state5]]$.
          - Ejemplo 2: $v = [[v6]]$, $d = [[d2]]$. [[verdict6]] $[[state6]]$.
          - Ejemplo 3: $v = [[v7]]$, $d = [[d3]]$. [[verdict7]] $[[state7]]$.
          - Ejemplo 4: $v = [[v8]]$, $d = [[d4]]$. [[verdict8]] $[[state8]]$.

          [[ending]]
        en: |-
          We start from $(w_1,\ w_2,\ b) = [[state4]]$.

          - Example 1: $v = [[v5]]$, $d = [[d1]]$. [[verdict5]] $[[state5]]$.
          - Example 2: $v = [[v6]]$, $d = [[d2]]$. [[verdict6]] $[[state6]]$.
          - Example 3: $v = [[v7]]$, $d = [[d3]]$. [[verdict7]] $[[state7]]$.
          - Example 4: $v = [[v8]]$, $d = [[d4]]$. [[verdict8]] $[[state8]]$.

          [[ending]]

- id: perceptron-many-solutions
  generator: perceptron_solutions
  title:
    es: Infinitas soluciones
    en: Infinitely many solutions
  statement:
    es: |-
      Un perceptrón sin banda de indecisión debe aceptar ($d = 1$) o rechazar ($d = -1$) lotes de cemento según tres ensayos. Sus pesos son $w = [[w]]$. Falta elegir un sesgo $b$ con el que acierte estos ejemplos:

      | Ejemplo | $x$ | $d$ |
      |---|---|---|
      | 1 | $[[x1]]$ | $[[d1]]$ |
      | 2 | $[[x2]]$ | $[[d2]]$ |
      | 3 | $[[x3]]$ | $[[d3]]$ |
      | 4 | $[[x4]]$ | $[[d4]]$ |
    en: |-
      A perceptron with no band of indecision must accept ($d = 1$) or reject ($d = -1$) batches of cement on three tests. Its weights are $w = [[w]]$. It still needs a bias $b$ that gets these examples right:

      | Example | $x$ | $d$ |
      |---|---|---|
      | 1 | $[[x1]]$ | $[[d1]]$ |
      | 2 | $[[x2]]$ | $[[d2]]$ |
      | 3 | $[[x3]]$ | $[[d3]]$ |
      | 4 | $[[x4]]$ | $[[d4]]$ |
  steps:
    - id: sums
      skills: [perceptron-convergence]
      prompt:
        es: Calcula la suma ponderada $s$ de cada ejemplo, todavía sin sesgo.
        en: Work out each example's weighted sum $s$, with no bias yet.
      labels: [s_1, s_2, s_3, s_4]
      hints:
        - es: Empareja cada peso con su entrada. Una entrada $-1$ le cambia el signo al peso.
          en: Pair each weight with its input. An input of $-1$ changes the weight's sign.
        - es: Para cada fila, $s = w_1 x_1 + w_2 x_2 + w_3 x_3$.
          en: For each row, $s = w_1 x_1 + w_2 x_2 + w_3 x_3$.
      solution:
        es: >-
          Para el primer ejemplo, $s_1 = [[w1]] \cdot [[(first1)]] + [[(w2)]] \cdot [[(first2)]]$
          ${} + [[(w3)]] \cdot [[(first3)]] = [[s1]]$. Del mismo modo, $s_2 = [[s2]]$, $s_3 =
          [[s3]]$ y $s_4 = [[s4]]$.
        en: >-
          For the first example, $s_1 = [[w1]] \cdot [[(first1)]] + [[(w2)]] \cdot [[(first2)]]$
          ${} + [[(w3)]] \cdot [[(first3)]] = [[s1]]$. In the same way, $s_2 = [[s2]]$, $s_3 =
          [[s3]]$ and $s_4 = [[s4]]$.
    - id: range
      skills: [perceptron-convergence]
      prompt:
        es: >-
          Las sumas son $[[s1]]$, $[[s2]]$, $[[s3]]$ y $[[s4]]$. Todo sesgo con $b_{\min} < b
          < b_{\max}$ acierta los cuatro ejemplos. Escribe los extremos del intervalo más amplio
          que lo cumple.
        en: >-
          The sums are $[[s1]]$, $[[s2]]$, $[[s3]]$ and $[[s4]]$. Every bias with $b_{\min} <
          b < b_{\max}$ gets all four examples right. Enter the ends of the widest such interval.
      labels: ['b_{\min}', 'b_{\max}']
      hints:
        - es: >-
            Si bajas el sesgo poco a poco, ¿qué lote bueno se rechaza primero? Si lo subes, ¿qué
            lote malo se acepta primero?
          en: >-
            Lower the bias little by little: which good batch is rejected first? Raise it: which
            bad batch is accepted first?
        - es: >-
            Necesitas $s + b > 0$ cuando $d = 1$, y $s + b < 0$ cuando $d = -1$. Despeja $b$ en
            las cuatro desigualdades y quédate con las dos más exigentes.
          en: >-
            You need $s + b > 0$ where $d = 1$, and $s + b < 0$ where $d = -1$. Solve the four
            inequalities for $b$ and keep the two tightest.
      solution:
        es: >-
          El lote bueno de menor suma exige $[[passed]] + b > 0$, y el lote malo de mayor suma,
          $[[failed]] + b < 0$. Por tanto, $[[low]] < b < [[high]]$: hay infinitas soluciones,
          aun sin tocar los pesos.
        en: >-
          The good batch with the lowest sum needs $[[passed]] + b > 0$, and the bad batch with
          the highest needs $[[failed]] + b < 0$. So $[[low]] < b < [[high]]$: infinitely many
          solutions, without even touching the weights.
    - id: tipping
      skills: [perceptron-convergence]
      prompt:
        es: >-
          Llega un lote nuevo, $x = [[new]]$. Unos sesgos válidos lo aceptan y otros lo rechazan.
          ¿En qué valor de $b$ cambia la respuesta?
        en: >-
          A new batch arrives, $x = [[new]]$. Some valid biases accept it and others reject it.
          At what value of $b$ does the answer change?
      labels: [b]
      hints:
        - es: ¿Cuánto vale la entrada neta justo cuando la respuesta cambia?
          en: What is the net input at the very point where the answer changes?
        - es: >-
            La frontera está en $v = 0$. Calcula la suma ponderada $s$ del lote nuevo y resuelve
            $s + b = 0$.
          en: >-
            The boundary lies at $v = 0$. Find the new batch's weighted sum $s$ and solve $s +
            b = 0$.
      solution:
        es: >-
          Su suma ponderada es $[[s_new]]$, y $[[s_new]] + b = 0$ da $b = [[tipping]]$. Entre
          $[[low]]$ y $[[tipping]]$, el lote se rechaza; entre $[[tipping]]$ y $[[high]]$, se
          acepta. Todos esos sesgos aciertan el entrenamiento: los ejemplos no bastan para decidir
          este caso.
        en: >-
          Its weighted sum is $[[s_new]]$, and $[[s_new]] + b = 0$ gives $b = [[tipping]]$. Between
          $[[low]]$ and $[[tipping]]$ the batch is rejected; between $[[tipping]]$ and $[[high]]$
          it is accepted. All those biases are perfect in training: the examples do not settle
          this case.
