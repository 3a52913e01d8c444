- id: trees-batch
  generator: tree_entropy
  title: {es: La mezcla de un lote, en: 'How mixed is the batch?'}
  statement:
    es: >-
      De un lote de $[[total]]$ piezas fundidas, la inspección aprueba $[[n1]]$ y rechaza
      $[[bad]]$.
    en: >-
      From a batch of $[[total]]$ castings, inspection passes $[[n1]]$ and rejects $[[bad]]$.
  steps:
    - id: two
      skills: [entropy]
      prompt:
        es: Calcula la entropía del lote, en bits.
        en: Work out the entropy of the batch, in bits.
      labels: [H]
      hints:
        - es: Convierte primero cada conteo en una proporción del total.
          en: First turn each count into a share of the total.
        - es: $H = -\sum p \log_2 p$, con $\log_2 p = \ln p / \ln 2$.
          en: $H = -\sum p \log_2 p$, with $\log_2 p = \ln p / \ln 2$.
      solution:
        es: |-
          Cada clase aporta un término:

          - $-\frac{[[n1]]}{[[total]]} \log_2 \frac{[[n1]]}{[[total]]} = [[two1]]$
          - $-\frac{[[bad]]}{[[total]]} \log_2 \frac{[[bad]]}{[[total]]} = [[two2]]$

          En total, $H = [[two]]$.
        en: |-
          Each class gives one term:

          - $-\frac{[[n1]]}{[[total]]} \log_2 \frac{[[n1]]}{[[total]]} = [[two1]]$
          - $-\frac{[[bad]]}{[[total]]} \log_2 \frac{[[bad]]}{[[total]]} = [[two2]]$

          In all, $H = [[two]]$.
    - id: three
      skills: [entropy]
      prompt:
        es: >-
          Los rechazos se separan en dos clases: $[[n2]]$ por poros y $[[n3]]$ por grietas.
          Calcula la entropía del lote con las tres clases.
        en: >-
          The rejects are sorted into two classes: $[[n2]]$ for pores and $[[n3]]$ for cracks.
          Work out the entropy of the batch with all three classes.
      labels: [H]
      hints:
        - es: El total no cambia, y el término de las aprobadas tampoco.
          en: The total does not change, and nor does the term for the passes.
        - es: >-
            Suma un término $-p \log_2 p$ por clase. Con tres, el resultado puede pasar de
            $1$.
          en: >-
            Add one term $-p \log_2 p$ for each class. With three, the result may exceed $1$.
      solution:
        es: |-
          Ahora hay tres términos:

          - $-\frac{[[n1]]}{[[total]]} \log_2 \frac{[[n1]]}{[[total]]} = [[three1]]$
          - $-\frac{[[n2]]}{[[total]]} \log_2 \frac{[[n2]]}{[[total]]} = [[three2]]$
          - $-\frac{[[n3]]}{[[total]]} \log_2 \frac{[[n3]]}{[[total]]} = [[three3]]$

          En total, $H = [[three]]$.
        en: |-
          Now there are three terms:

          - $-\frac{[[n1]]}{[[total]]} \log_2 \frac{[[n1]]}{[[total]]} = [[three1]]$
          - $-\frac{[[n2]]}{[[total]]} \log_2 \frac{[[n2]]}{[[total]]} = [[three2]]$
          - $-\frac{[[n3]]}{[[total]]} \log_2 \frac{[[n3]]}{[[total]]} = [[three3]]$

          In all, $H = [[three]]$.

- id: trees-guarantor
  generator: tree_gain
  title: {es: '¿Vale la pena preguntar?', en: 'Is it worth asking?'}
  statement:
    es: >-
      De $[[total]]$ créditos, se pagaron $[[all1]]$ y quedaron impagos $[[all2]]$. Entre
      los que tenían aval, el reparto fue $[[a1]]$ y $[[a2]]$; entre los que no, $[[b1]]$
      y $[[b2]]$.
    en: >-
      Of $[[total]]$ loans, the repaid number $[[all1]]$ and the unpaid $[[all2]]$. Among
      those with a guarantor the counts are $[[a1]]$ and $[[a2]]$; among those without, $[[b1]]$
      and $[[b2]]$.
  steps:
    - id: entropies
      skills: [entropy]
      prompt:
        es: >-
          Calcula la entropía de todos los créditos, $H$; la de los que tenían aval, $H_1$,
          y la de los demás, $H_2$.
        en: >-
          Work out the entropy of all the loans, $H$; of those with a guarantor, $H_1$; and
          of the rest, $H_2$.
      labels: [H, H_1, H_2]
      hints:
        - es: En cada grupo, las proporciones se toman sobre su propio total.
          en: In each group, take the shares out of its own total.
        - es: $H = -\sum p \log_2 p$, con $\log_2 p = \ln p / \ln 2$.
          en: $H = -\sum p \log_2 p$, with $\log_2 p = \ln p / \ln 2$.
      solution:
        es: |-
          Aplicamos $-\sum p \log_2 p$ a las proporciones de cada grupo:

          - $[[all1]]/[[total]]$, $[[all2]]/[[total]]$ → $H = [[h]]$
          - $[[a1]]/[[n1]]$, $[[a2]]/[[n1]]$ → $H_1 = [[h1]]$
          - $[[b1]]/[[n2]]$, $[[b2]]/[[n2]]$ → $H_2 = [[h2]]$
        en: |-
          Apply $-\sum p \log_2 p$ to the shares in each group:

          - $[[all1]]/[[total]]$, $[[all2]]/[[total]]$ → $H = [[h]]$
          - $[[a1]]/[[n1]]$, $[[a2]]/[[n1]]$ → $H_1 = [[h1]]$
          - $[[b1]]/[[n2]]$, $[[b2]]/[[n2]]$ → $H_2 = [[h2]]$
    - id: gain
      skills: [information-gain]
      prompt:
        es: >-
          Con $H = [[h]]$, $H_1 = [[h1]]$ y $H_2 = [[h2]]$, calcula la ganancia de preguntar
          por el aval.
        en: >-
          With $H = [[h]]$, $H_1 = [[h1]]$ and $H_2 = [[h2]]$, work out the gain from asking
          about the guarantor.
      labels: [G]
      hints:
        - es: ¿Qué parte de los créditos va a cada rama?
          en: What share of the loans goes down each branch?
        - es: '$G = H - \sum (n_j / n)\, H_j$: cada rama pesa según su tamaño.'
          en: '$G = H - \sum (n_j / n)\, H_j$: each branch weighs as much as its size.'
      solution:
        es: >-
          Restamos la entropía de cada rama, ponderada por su tamaño: $G = [[h]]$ ${} - \frac{[[n1]]}{[[total]]}
          \cdot [[h1]]$ ${} - \frac{[[n2]]}{[[total]]} \cdot [[h2]]$ ${} = [[gain]]$.
        en: >-
          Take away the entropy of each branch, weighted by its size: $G = [[h]]$ ${} - \frac{[[n1]]}{[[total]]}
          \cdot [[h1]]$ ${} - \frac{[[n2]]}{[[total]]} \cdot [[h2]]$ ${} = [[gain]]$.
    - id: ratio
      skills: [information-gain]
      prompt:
        es: >-
          La ganancia es $[[gain]]$. Calcula la información de la división y la razón de ganancia.
        en: >-
          The gain is $[[gain]]$. Work out the split information and the gain ratio.
      labels: [S, G/S]
      hints:
        - es: 'Olvida quién pagó: mira solo cuántos créditos hay en cada rama.'
          en: 'Forget who paid: look only at how many loans are in each branch.'
        - es: $S$ es la entropía de los tamaños de las ramas, y la razón es $G / S$.
          en: $S$ is the entropy of the branch sizes, and the ratio is $G / S$.
      solution:
        es: >-
          Las ramas reciben $[[n1]]/[[total]]$ y $[[n2]]/[[total]]$ de los créditos. La entropía
          de ese reparto es $S = [[split]]$, y la razón, $[[gain]] / [[split]] = [[ratio]]$.
        en: >-
          The branches get $[[n1]]/[[total]]$ and $[[n2]]/[[total]]$ of the loans. The entropy
          of that division is $S = [[split]]$, and the ratio is $[[gain]] / [[split]] = [[ratio]]$.

- id: trees-curing
  generator: tree_threshold
  title:
    es: ¿Dónde va el umbral?
    en: Where does the threshold go?
  statement:
    es: >-
      Se curó una resina a $[[total]]$ temperaturas. Salió bien a $[[good]]$ grados, y mal
      a $[[bad]]$. Un árbol ID3 busca su primer umbral.
    en: >-
      A resin was cured at $[[total]]$ temperatures. It came out well at $[[good]]$ degrees,
      and badly at $[[bad]]$. An ID3 tree is looking for its first threshold.
  steps:
    - id: cuts
      skills: [information-gain]
      prompt:
        es: >-
          Escribe, de menor a mayor, los dos puntos medios que vale la pena probar.
        en: Enter the two midpoints that are worth trying, the lower first.
      labels: [t_1, t_2]
      hints:
        - es: >-
            Ordena todas las temperaturas en una sola fila, y marca la clase de cada una.
          en: Sort all the temperatures into one row, and mark the class of each.
        - es: >-
            Los candidatos están a medio camino entre dos valores consecutivos de clases distintas.
          en: >-
            The candidates lie halfway between two consecutive values of different classes.
      solution:
        es: >-
          La clase cambia entre $[[edge1]]$ y $[[edge2]]$, y entre $[[edge3]]$ y $[[edge4]]$.
          Los puntos medios son $[[cut1]]$ y $[[cut2]]$.
        en: >-
          The class changes between $[[edge1]]$ and $[[edge2]]$, and between $[[edge3]]$ and
          $[[edge4]]$. The midpoints are $[[cut1]]$ and $[[cut2]]$.
    - id: gains
      skills: [information-gain]
      prompt:
        es: >-
          La entropía inicial es $[[h]]$. Calcula la ganancia de cortar en $[[cut1]]$ y la
          de cortar en $[[cut2]]$.
        en: >-
          The entropy at the start is $[[h]]$. Work out the gain from cutting at $[[cut1]]$,
          and from cutting at $[[cut2]]$.
      labels: [G_1, G_2]
      hints:
        - es: >-
            Cada corte deja un lado puro, de entropía cero. Cuenta las clases del otro.
          en: >-
            Each cut leaves one side pure, with no entropy. Count the classes on the other.
        - es: '$G = H - \sum (n_j / n)\, H_j$: cada rama pesa según su tamaño.'
          en: '$G = H - \sum (n_j / n)\, H_j$: each branch weighs as much as its size.'
      solution:
        es: |-
          Cada corte deja un lado puro. En el otro, las pruebas buenas son $[[run2]]$, y las malas, $[[run3]]$ con el primer corte y $[[run1]]$ con el segundo. Sus entropías son $[[mixed1]]$ y $[[mixed2]]$:

          - $G_1 = [[h]]$ ${} - \frac{[[size1]]}{[[total]]} \cdot [[mixed1]]$ ${} = [[gain1]]$
          - $G_2 = [[h]]$ ${} - \frac{[[size2]]}{[[total]]} \cdot [[mixed2]]$ ${} = [[gain2]]$
        en: |-
          Each cut leaves one side pure. On the other, the good trials number $[[run2]]$, and the bad ones $[[run3]]$ for the first cut and $[[run1]]$ for the second. Their entropies are $[[mixed1]]$ and $[[mixed2]]$:

          - $G_1 = [[h]]$ ${} - \frac{[[size1]]}{[[total]]} \cdot [[mixed1]]$ ${} = [[gain1]]$
          - $G_2 = [[h]]$ ${} - \frac{[[size2]]}{[[total]]} \cdot [[mixed2]]$ ${} = [[gain2]]$
    - id: best
      skills: [information-gain]
      prompt:
        es: ¿Qué umbral va a la raíz?
        en: Which threshold goes at the root?
      labels: [t]
      hints:
        - {es: '¿Cuál deja menos duda?', en: 'Which leaves less doubt?'}
        - es: ID3 elige la mayor ganancia.
          en: ID3 takes the highest gain.
      solution:
        es: >-
          Las ganancias son $[[gain1]]$ y $[[gain2]]$. La mayor corresponde a $t = [[best]]$;
          el otro corte se hará un nivel más abajo.
        en: >-
          The gains are $[[gain1]]$ and $[[gain2]]$. The higher belongs to $t = [[best]]$;
          the other cut will be made one level down.

- id: trees-motor
  generator: tree_rules
  title: {es: Sigue el camino, en: Follow the path}
  statement:
    es: >-
      Este árbol clasifica motores como sanos (A) o averiados (B) por su vibración, $x_1$,
      y su temperatura, $x_2$. Cada nodo cuenta sus ejemplos de entrenamiento: primero los
      A, luego los B.
    en: >-
      This tree classes motors as sound (A) or faulty (B) by their vibration $x_1$ and temperature
      $x_2$. Each node counts its training examples: first the A, then the B.
  picture: tree
  alt:
    es: >-
      Si x₁ es [[first]] o menos, la hoja tiene [[a1]] A y [[b1]] B. Si no, y x₂ es [[second]]
      o menos, tiene [[a2]] A y [[b2]] B. En otro caso, [[a3]] A y [[b3]] B.
    en: >-
      If x₁ is [[first]] or less, the leaf has [[a1]] A and [[b1]] B. If not, and x₂ is [[second]]
      or less, it has [[a2]] A and [[b2]] B. Otherwise, [[a3]] A and [[b3]] B.
  words:
    path-1:
      es: >-
        La vibración no supera el umbral de la raíz, así que llega a la primera hoja.
      en: >-
        The vibration does not exceed the threshold at the root, so it reaches the first leaf.
    path-2:
      es: >-
        La vibración supera su umbral y la temperatura no, así que llega a la segunda hoja.
      en: >-
        The vibration exceeds its threshold and the temperature does not, so it reaches the
        second leaf.
    path-3:
      es: >-
        La vibración y la temperatura superan sus umbrales, así que llega a la tercera hoja.
      en: >-
        Both vibration and temperature exceed their thresholds, so it reaches the third leaf.
  steps:
    - id: case
      skills: [tree-rules]
      prompt:
        es: >-
          Un motor tiene $x_1 = [[case1]]$ y $x_2 = [[case2]]$. ¿Cuántos ejemplos cubre la
          regla que se le aplica, $n$, y con cuántos errores, $e$?
        en: >-
          A motor has $x_1 = [[case1]]$ and $x_2 = [[case2]]$. How many examples, $n$, does
          the rule that applies to it cover, and with how many errors, $e$?
      labels: [n, e]
      hints:
        - es: Empieza en la raíz y baja hasta una hoja.
          en: Start at the root, and go down to a leaf.
        - es: >-
            La regla cubre todos los ejemplos de su hoja, y falla con los de la clase minoritaria.
          en: >-
            The rule covers all the examples at its leaf, and is wrong about those of the
            minority class.
      solution:
        es: >-
          [[case_path]] Sus dos conteos suman $n = [[case_rows]]$, y el menor da los errores:
          $e = [[case_errors]]$.
        en: >-
          [[case_path]] Its two counts add up to $n = [[case_rows]]$, and the smaller gives
          the errors: $e = [[case_errors]]$.
    - id: border
      skills: [tree-rules]
      prompt:
        es: Haz lo mismo con un motor de $x_1 = [[border1]]$ y $x_2 = [[border2]]$.
        en: >-
          Do the same for a motor with $x_1 = [[border1]]$ and $x_2 = [[border2]]$.
      labels: [n, e]
      hints:
        - es: Lee con cuidado el signo de cada rama.
          en: Read the sign on each branch with care.
        - es: Un valor igual al umbral va por la rama $\le$.
          en: A value equal to the threshold takes the $\le$ branch.
      solution:
        es: >-
          [[border_path]] Sus dos conteos suman $n = [[border_rows]]$, y el menor da los errores:
          $e = [[border_errors]]$.
        en: >-
          [[border_path]] Its two counts add up to $n = [[border_rows]]$, and the smaller
          gives the errors: $e = [[border_errors]]$.
    - id: errors
      skills: [tree-rules]
      prompt:
        es: ¿Cuántos ejemplos de entrenamiento clasifica mal el árbol completo?
        en: How many training examples does the whole tree get wrong?
      labels: [e]
      hints:
        - es: Cada ejemplo termina en una sola hoja.
          en: Each example ends at exactly one leaf.
        - es: Suma la clase minoritaria de cada hoja.
          en: Add up the minority class of each leaf.
      solution:
        es: >-
          Las minorías de las tres hojas suman $[[e1]] + [[e2]] + [[e3]] = [[errors]]$.
        en: >-
          The minorities of the three leaves add up to $[[e1]] + [[e2]] + [[e3]] = [[errors]]$.

- id: trees-prune
  generator: tree_pruning
  title: {es: '¿Se poda o se queda?', en: 'Prune it or keep it?'}
  statement:
    es: >-
      Una pregunta reparte unos rodamientos en dos hojas. Los sanos y los gastados son $[[large1]]$
      y $[[large2]]$ en la primera, y $[[small1]]$ y $[[small2]]$ en la segunda. C4.5 estudia
      cambiarla por una sola hoja.
    en: >-
      A question sorts some bearings into two leaves. The sound and the worn number $[[large1]]$
      and $[[large2]]$ in the first, and $[[small1]]$ and $[[small2]]$ in the second. C4.5
      is considering a single leaf in its place.
  words:
    prune:
      es: La pregunta no ahorra más de una décima de error, así que se poda.
      en: The question saves no more than a tenth of an error, so it is pruned.
    keep:
      es: La pregunta ahorra más de una décima de error, así que se conserva.
      en: The question saves more than a tenth of an error, so it stays.
  steps:
    - id: seen
      skills: [tree-rules]
      prompt:
        es: >-
          Cuenta los errores de entrenamiento con las dos hojas, $e_2$, y con una sola, $e_1$.
        en: >-
          Count the training errors with the two leaves, $e_2$, and with a single one, $e_1$.
      labels: [e_2, e_1]
      hints:
        - es: Para la hoja única, junta primero los conteos de cada clase.
          en: For the single leaf, first pool the counts of each class.
        - es: Cada hoja responde con su clase mayoritaria y falla con el resto.
          en: Each leaf answers with its commonest class, and is wrong about the rest.
      solution:
        es: >-
          Por separado, las minorías suman $[[e1]] + [[e2]] = [[seen]]$. Juntas, los conteos
          son $[[all1]]$ y $[[all2]]$, y los errores, $[[e3]]$.
        en: >-
          Apart, the minorities add up to $[[e1]] + [[e2]] = [[seen]]$. Pooled, the counts
          are $[[all1]]$ and $[[all2]]$, and the errors $[[e3]]$.
    - id: expected
      skills: [tree-rules]
      prompt:
        es: >-
          Las tasas pesimistas son $U = [[u1]]$ para la primera hoja, $U = [[u2]]$ para la
          segunda y $[[u3]]$ para la hoja única. Calcula los errores esperados con dos hojas
          y con una.
        en: >-
          The pessimistic rates are $U = [[u1]]$ for the first leaf, $U = [[u2]]$ for the
          second and $[[u3]]$ for the single leaf. Work out the errors expected with two leaves,
          and with one.
      labels: [E_2, E_1]
      hints:
        - es: ¿Cuántos ejemplos tiene cada hoja?
          en: How many examples does each leaf have?
        - es: >-
            Una hoja de $n$ ejemplos espera $n \cdot U$ errores, y un subárbol, la suma de
            sus hojas.
          en: >-
            A leaf of $n$ examples expects $n \cdot U$ errors, and a subtree the sum over
            its leaves.
      solution:
        es: >-
          Con dos hojas, $[[n1]] \cdot [[u1]] + [[n2]] \cdot [[u2]]$ ${} = [[kept]]$. Con
          una, $[[n3]] \cdot [[u3]] = [[leaf]]$. [[verdict]]
        en: >-
          With two leaves, $[[n1]] \cdot [[u1]] + [[n2]] \cdot [[u2]]$ ${} = [[kept]]$. With
          one, $[[n3]] \cdot [[u3]] = [[leaf]]$. [[verdict]]
