- id: trees-doubled
  skills: [entropy]
  prompt:
    es: >-
      Un nodo tiene 3 piezas buenas y 1 mala. Otro tiene 10 buenas y 30 malas. ¿Cómo son sus
      entropías?
    en: >-
      One node has 3 good parts and 1 bad. Another has 10 good and 30 bad. How do their entropies
      compare?
  options:
    - id: a
      text:
        es: La del segundo es diez veces mayor.
        en: The second is ten times the first.
      feedback:
        es: La fórmula usa proporciones, no conteos.
        en: The formula uses shares, not counts.
    - id: b
      text:
        es: Son iguales en los dos nodos.
        en: They are the same at both nodes.
    - id: c
      text:
        es: La del segundo es algo mayor.
        en: The second is a little higher.
      feedback:
        es: Tener más piezas malas no lo hace más incierto.
        en: Having more bad parts does not make it less certain.
    - id: d
      text: {es: Tienen signos contrarios., en: They have opposite signs.}
      feedback:
        es: La entropía nunca es negativa.
        en: Entropy is never negative.
      misconception: trees-entropy-negative
  answer: b
  hints:
    - es: Escribe las proporciones de cada uno.
      en: Write down the shares at each.
  solution:
    es: >-
      Ambos tienen proporciones $1/4$ y $3/4$, y no importa qué clase lleva cuál: $0.811$
      bits.
    en: >-
      Both have the shares $1/4$ and $3/4$, and it does not matter which class has which:
      $0.811$ bits.

- id: trees-four
  skills: [entropy]
  prompt:
    es: >-
      Un nodo tiene cuatro tipos de roca, en cantidades iguales. ¿Cuál es su entropía?
    en: A node holds four kinds of rock, in equal numbers. What is its entropy?
  options:
    - id: a
      text:
        es: $2$ bits
        en: $2$ bits
    - id: b
      text:
        es: $1$ bit
        en: $1$ bit
      feedback:
        es: Ese es el máximo con dos clases, no con cuatro.
        en: That is the most for two classes, not for four.
    - id: c
      text:
        es: $1.39$ bits
        en: $1.39$ bits
      feedback:
        es: Eso es $\ln 4$.
        en: That is $\ln 4$.
      misconception: trees-natural-log
    - id: d
      text:
        es: $8$ bits
        en: $8$ bits
      feedback:
        es: Falta multiplicar cada logaritmo por su proporción.
        en: Each logarithm has yet to be multiplied by its share.
      misconception: trees-logs-not-weighted
  answer: a
  hints:
    - es: ¿Cuántas preguntas de sí o no distinguen cuatro casos?
      en: How many yes-or-no questions tell four cases apart?
  solution:
    es: Son cuatro términos de $-0.25 \log_2 0.25 = 0.5$.
    en: There are four terms of $-0.25 \log_2 0.25 = 0.5$.

- id: trees-identifier
  skills: [information-gain]
  prompt:
    es: >-
      Agregas el código único de cada cliente como atributo categórico. ¿Qué hace ID3?
    en: >-
      You add the unique code of each customer as a categorical attribute. What does ID3 do?
  options:
    - id: a
      text:
        es: Lo pone en la raíz y generaliza mejor.
        en: It puts it at the root, and generalises better.
      feedback:
        es: Un cliente nuevo trae un código que nunca vio.
        en: A new customer brings a code that it has never seen.
    - id: b
      text:
        es: Lo ignora, pues su ganancia es cero.
        en: It ignores it, since its gain is zero.
      feedback:
        es: Cada rama tiene un solo cliente, así que es pura.
        en: Each branch has one customer, so it is pure.
    - id: c
      text:
        es: Lo ignora, pues abre demasiadas ramas.
        en: It ignores it, since it opens too many branches.
      feedback:
        es: Eso lo penaliza la razón de ganancia, que ID3 no usa.
        en: That is penalised by the gain ratio, which ID3 does not use.
    - id: d
      text:
        es: Lo pone en la raíz y generaliza mal.
        en: It puts it at the root, and generalises badly.
  answer: d
  hints:
    - es: ¿Qué entropía tiene una rama con un solo ejemplo?
      en: What is the entropy of a branch with one example?
  solution:
    es: >-
      Deja entropía cero, así que su ganancia es la máxima, aunque no prediga nada.
    en: >-
      It leaves no entropy, so its gain is the most possible, though it predicts nothing.

- id: trees-ratio
  skills: [information-gain]
  prompt:
    es: >-
      Dos preguntas ganan $0.4$ bits. P reparte los ejemplos en dos ramas iguales, y Q, en
      cuatro iguales. ¿Cuál tiene mayor razón de ganancia?
    en: >-
      Two questions each gain $0.4$ bits. P sorts the examples into two equal branches, and
      Q into four. Which has the higher gain ratio?
  options:
    - id: a
      text:
        es: Q, con $0.8$ frente a $0.4$.
        en: Q, with $0.8$ against $0.4$.
      feedback:
        es: La ganancia se divide entre $S$; no se multiplica.
        en: The gain is divided by $S$, not multiplied.
    - id: b
      text:
        es: P, con $0.2$ frente a $0.1$.
        en: P, with $0.2$ against $0.1$.
      feedback:
        es: $S$ no es el número de ramas, sino la entropía de sus tamaños.
        en: $S$ is not the number of branches, but the entropy of their sizes.
    - id: c
      text:
        es: P, con $0.4$ frente a $0.2$.
        en: P, with $0.4$ against $0.2$.
    - id: d
      text:
        es: 'Ninguna: las dos tienen la misma.'
        en: 'Neither: the two are the same.'
      feedback:
        es: Parten de las mismas clases, pero $S$ depende de las ramas.
        en: They start from the same classes, but $S$ depends on the branches.
      misconception: trees-split-of-classes
  answer: c
  hints:
    - es: Calcula $S$ para cada una.
      en: Work out $S$ for each.
  solution:
    es: P tiene $S = 1$ y Q, $S = 2$. Q fragmenta más para ganar lo mismo.
    en: P has $S = 1$ and Q has $S = 2$. Q fragments more for the same gain.

- id: trees-xor
  skills: [information-gain]
  prompt:
    es: >-
      Le das a ID3 las cuatro filas de XOR. ¿Qué ganancia tiene cada entrada en la raíz?
    en: >-
      You give ID3 the four rows of XOR. What is the gain of each input at the root?
  options:
    - id: a
      text:
        es: Medio bit, pues cada una aporta la mitad.
        en: Half a bit, since each gives half of the answer.
      feedback:
        es: 'Cuenta las clases de cada rama: quedan una y una.'
        en: 'Count the classes in each branch: one and one are left.'
    - id: b
      text:
        es: Cero, aunque juntas decidan la clase.
        en: Zero, though together they decide the class.
    - id: c
      text:
        es: Un bit, pues deja dos ramas equilibradas.
        en: One bit, since it leaves two balanced branches.
      feedback:
        es: Un bit es la entropía que queda, no la que se gana.
        en: One bit is the entropy left, not the entropy gained.
      misconception: trees-remainder-as-gain
    - id: d
      text:
        es: Cero, porque ningún árbol representa XOR.
        en: Zero, because no tree can represent XOR.
      feedback:
        es: Un árbol de dos niveles sí lo representa.
        en: A tree of two levels does represent it.
  answer: b
  hints:
    - es: Fija $x_1 = 0$. ¿Qué salidas quedan?
      en: Fix $x_1 = 0$. Which outputs are left?
  solution:
    es: >-
      Cada rama sigue mitad y mitad. Un algoritmo voraz no ve lo que dos atributos solo aportan
      juntos.
    en: >-
      Each branch is still half and half. A greedy algorithm cannot see what two attributes
      give only together.

- id: trees-units
  skills: [information-gain]
  prompt:
    es: >-
      Conviertes una temperatura de grados Celsius a Fahrenheit y vuelves a entrenar. ¿Qué
      cambia en el árbol?
    en: >-
      You convert a temperature from Celsius to Fahrenheit and train again. What changes in
      the tree?
  options:
    - id: a
      text:
        es: Solo los números de sus umbrales.
        en: Only the numbers in its thresholds.
    - id: b
      text:
        es: La temperatura sube hacia la raíz.
        en: Temperature moves up towards the root.
      feedback:
        es: La ganancia cuenta ejemplos; no usa el tamaño de los valores.
        en: Gain counts examples; it does not use the size of the values.
    - id: c
      text:
        es: Aparecen más cortes posibles.
        en: There are more possible cuts.
      feedback:
        es: Sigue habiendo uno entre cada dos valores consecutivos.
        en: There is still one between each two consecutive values.
    - id: d
      text:
        es: Empeora, por no haber normalizado.
        en: It gets worse, for lack of scaling.
      feedback:
        es: Eso afecta a las distancias y a los pesos, y un árbol no usa ninguno.
        en: That affects distances and weights, and a tree uses neither.
  answer: a
  hints:
    - es: ¿Cambia el orden de los ejemplos?
      en: Does the order of the examples change?
  solution:
    es: El orden es el mismo, así que las divisiones y sus ganancias también.
    en: The order is the same, and so are the splits and their gains.

- id: trees-after-pruning
  skills: [tree-rules]
  prompt:
    es: >-
      Tras podar, los aciertos bajan del 100 % al 90 % en el entrenamiento y suben del 78
      % al 85 % en muchos datos reservados. ¿Qué pasó?
    en: >-
      After pruning, hits fall from 100% to 90% in training, and rise from 78% to 85% on plenty
      of held-out data. What happened?
  options:
    - id: a
      text:
        es: 'Se podó de más: el árbol es peor que antes.'
        en: 'It was pruned too hard: the tree is now worse.'
      feedback:
        es: Es peor solo con datos cuya respuesta ya conoces.
        en: It is worse only on data whose answers you know.
      misconception: trees-prunes-by-training
    - id: b
      text:
        es: El árbol aprendió de los datos reservados.
        en: The tree learned from the held-out data.
      feedback:
        es: C4.5 poda sin mirarlos.
        en: C4.5 prunes without looking at them.
    - id: c
      text:
        es: 'Hay un fallo: ambos deben subir a la vez.'
        en: 'There is a bug: both must rise together.'
      feedback:
        es: Quitar ramas suele costar aciertos de entrenamiento.
        en: Removing branches usually costs hits in training.
    - id: d
      text:
        es: Se quitaron ramas que ajustaban ruido.
        en: Branches that fitted noise were removed.
  answer: d
  hints:
    - es: ¿Cuál de las dos cifras anticipa el uso real?
      en: Which of the two figures foretells real use?
  solution:
    es: >-
      Esas ramas acertaban casualidades del entrenamiento y fallaban fuera de él.
    en: >-
      Those branches got flukes of the training set right, and were wrong outside it.

- id: trees-confidence
  skills: [tree-rules]
  prompt:
    es: Bajas el factor de confianza de C4.5 de $0.25$ a $0.05$. ¿Qué esperas?
    en: >-
      You lower the confidence factor of C4.5 from $0.25$ to $0.05$. What do you expect?
  options:
    - id: a
      text:
        es: Menos pesimismo, y más hojas.
        en: Less pessimism, and more leaves.
      feedback:
        es: Un factor menor significa fiarse menos del error observado.
        en: A lower factor means trusting the observed error less.
    - id: b
      text:
        es: Más pesimismo, y más hojas.
        en: More pessimism, and more leaves.
      feedback:
        es: El pesimismo castiga sobre todo a las hojas pequeñas.
        en: Pessimism is hardest on small leaves.
    - id: c
      text:
        es: Más pesimismo, y menos hojas.
        en: More pessimism, and fewer leaves.
    - id: d
      text:
        es: Otras ganancias, y otra raíz.
        en: Other gains, and another root.
      feedback:
        es: 'El factor no interviene en las ganancias: solo en la poda.'
        en: The factor plays no part in the gains, only in pruning.
  answer: c
  hints:
    - es: ¿Qué hojas ven crecer más su tasa $U$?
      en: Which leaves see their rate $U$ grow most?
  solution:
    es: Las tasas $U$ suben, más en las hojas pequeñas, y conviene unirlas.
    en: The rates $U$ rise, most in the small leaves, and merging them pays.

- id: trees-path
  skills: [tree-rules]
  prompt:
    es: >-
      Un camino dice: presión $> 2$, luego presión $\le 6$, luego presión $> 4$, y llega a
      «estable». ¿Qué regla es?
    en: >-
      A path reads: pressure $> 2$, then pressure $\le 6$, then pressure $> 4$, and reaches
      “stable”. Which rule is it?
  options:
    - id: a
      text:
        es: Estable si $2 < x \le 6$.
        en: Stable if $2 < x \le 6$.
      feedback:
        es: Una presión de $3$ no pasa la última pregunta.
        en: A pressure of $3$ fails the last question.
    - id: b
      text:
        es: Estable si $4 < x \le 6$.
        en: Stable if $4 < x \le 6$.
    - id: c
      text:
        es: Estable si $2 < x \le 4$.
        en: Stable if $2 < x \le 4$.
      feedback:
        es: Esa es la otra rama de la última pregunta.
        en: That is the other branch of the last question.
    - id: d
      text:
        es: Estable si $x > 4$, sin tope.
        en: Stable if $x > 4$, with no cap.
      feedback:
        es: Las condiciones anteriores siguen valiendo.
        en: The earlier conditions still hold.
  answer: b
  hints:
    - es: Las tres condiciones deben cumplirse a la vez.
      en: All three conditions must hold at once.
  solution:
    es: Superar $4$ ya implica superar $2$, y el tope de $6$ se mantiene.
    en: Being over $4$ already means being over $2$, and the cap of $6$ remains.

- id: trees-before
  skills: [information-gain]
  use: before
  prompt:
    es: >-
      Un árbol de decisión debe dividir 10 piezas buenas y 10 malas. ¿Qué reparto (buenas
      : malas) da la mayor ganancia de información?
    en: >-
      A decision tree must split 10 good parts and 10 bad. Which division (good : bad) gives
      the highest information gain?
  options:
    - id: a
      text:
        es: '9 : 1 en una rama, y 1 : 9 en la otra.'
        en: '9 : 1 in one branch, and 1 : 9 in the other.'
    - id: b
      text:
        es: '5 : 5 en una rama, y 5 : 5 en la otra.'
        en: '5 : 5 in one branch, and 5 : 5 in the other.'
      feedback:
        es: Las ramas quedan tan mezcladas como al principio.
        en: The branches are as mixed as at the start.
      misconception: trees-highest-entropy
    - id: c
      text:
        es: '6 : 4 en una rama, y 4 : 6 en la otra.'
        en: '6 : 4 in one branch, and 4 : 6 in the other.'
      feedback:
        es: Separa un poco, pero queda casi toda la duda.
        en: It sorts a little, but nearly all the doubt is left.
    - id: d
      text:
        es: '1 : 0 en una rama, y 9 : 10 en la otra.'
        en: '1 : 0 in one branch, and 9 : 10 in the other.'
      feedback:
        es: La rama pura recibe una sola pieza, y pesa muy poco.
        en: The pure branch gets a single part, and weighs very little.
      misconception: trees-children-not-weighted
  answer: a
  solution:
    es: Gana el reparto que deja casi puras las dos ramas.
    en: The division that leaves both branches nearly pure wins.

- id: trees-after
  skills: [information-gain]
  use: after
  prompt:
    es: >-
      Un árbol de decisión debe dividir 12 piezas buenas y 12 malas. ¿Qué reparto (buenas
      : malas) da la mayor ganancia de información?
    en: >-
      A decision tree must split 12 good parts and 12 bad. Which division (good : bad) gives
      the highest information gain?
  options:
    - id: a
      text:
        es: '6 : 6 en una rama, y 6 : 6 en la otra.'
        en: '6 : 6 in one branch, and 6 : 6 in the other.'
      feedback:
        es: Las ramas quedan tan mezcladas como al principio.
        en: The branches are as mixed as at the start.
      misconception: trees-highest-entropy
    - id: b
      text:
        es: '7 : 5 en una rama, y 5 : 7 en la otra.'
        en: '7 : 5 in one branch, and 5 : 7 in the other.'
      feedback:
        es: Separa un poco, pero queda casi toda la duda.
        en: It sorts a little, but nearly all the doubt is left.
    - id: c
      text:
        es: '1 : 0 en una rama, y 11 : 12 en la otra.'
        en: '1 : 0 in one branch, and 11 : 12 in the other.'
      feedback:
        es: La rama pura recibe una sola pieza, y pesa muy poco.
        en: The pure branch gets a single part, and weighs very little.
      misconception: trees-children-not-weighted
    - id: d
      text:
        es: '11 : 1 en una rama, y 1 : 11 en la otra.'
        en: '11 : 1 in one branch, and 1 : 11 in the other.'
  answer: d
  solution:
    es: Gana el reparto que deja casi puras las dos ramas.
    en: The division that leaves both branches nearly pure wins.
