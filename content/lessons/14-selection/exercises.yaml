- id: selection-decode
  generator: decode_gene
  title: {es: Leer un cromosoma, en: Reading a chromosome}
  statement:
    es: >-
      La presión de una prensa, entre $[[low]]$ y $[[high]]$ bar, se codifica en binario con
      $[[length]]$ bits. Un individuo tiene el cromosoma `[[bits]]`.
    en: >-
      A press works between $[[low]]$ and $[[high]]$ bar, and its pressure is encoded in binary
      with $[[length]]$ bits. One individual has the chromosome `[[bits]]`.
  steps:
    - id: number
      skills: [gene-encoding]
      prompt:
        es: ¿Qué entero representan esos bits?
        en: Which whole number do those bits stand for?
      labels: [k]
      hints:
        - es: Anota sobre cada bit lo que vale su posición.
          en: Write each position's value above its bit.
        - es: >-
            Desde la derecha, las posiciones valen 1, 2, 4, 8… Suma las que tienen un 1.
          en: >-
            From the right, the positions are worth 1, 2, 4, 8… Add those that hold a 1.
      solution:
        es: Los unos de `[[bits]]` valen $k = [[terms]] = [[k]]$.
        en: The ones in `[[bits]]` are worth $k = [[terms]] = [[k]]$.
    - id: value
      skills: [gene-encoding]
      prompt:
        es: ¿Qué presión corresponde a $k = [[k]]$?
        en: Which pressure does $k = [[k]]$ stand for?
      labels: [x]
      hints:
        - es: >-
            Todo ceros es $[[low]]$ y todo unos, $[[high]]$. ¿Cuántos pasos hay entre ambos?
          en: >-
            All zeros is $[[low]]$ and all ones is $[[high]]$. How many steps lie between them?
        - es: Usa $x = a + k\,(b - a)/(2^L - 1)$.
          en: Use $x = a + k\,(b - a)/(2^L - 1)$.
      solution:
        es: >-
          El intervalo mide $[[span]]$ y tiene $[[top]]$ pasos: $x = [[low]] + [[k]] \cdot [[span]]/[[top]]$
          ${} = [[x]]$.
        en: >-
          The range is $[[span]]$ wide and has $[[top]]$ steps: $x = [[low]] + [[k]] \cdot [[span]]/[[top]]$
          ${} = [[x]]$.
    - id: length
      skills: [gene-encoding]
      prompt:
        es: >-
          ¿Cuántos bits hacen falta, como mínimo, para que el paso no supere $[[step]]$ bar?
        en: >-
          What is the fewest bits that make the step no larger than $[[step]]$ bar?
      labels: [L]
      hints:
        - es: ¿Cuántos pasos de $[[step]]$ caben en el intervalo?
          en: How many steps of $[[step]]$ fit in the range?
        - es: Busca el menor $L$ con el que $2^L - 1$ alcanza ese número de pasos.
          en: Find the smallest $L$ for which $2^L - 1$ reaches that number of steps.
      solution:
        es: >-
          Se necesitan $[[span]]/[[step]] = [[intervals]]$ pasos. Con $[[fewer]]$ bits hay solo
          $[[short]]$, y con $L = [[needed]]$ hay $[[enough]]$.
        en: >-
          It takes $[[span]]/[[step]] = [[intervals]]$ steps. $[[fewer]]$ bits give only $[[short]]$,
          and $L = [[needed]]$ gives $[[enough]]$.

- id: selection-gray
  generator: gray_code
  title:
    es: Ida y vuelta en código Gray
    en: To Gray code and back
  statement:
    es: >-
      La apertura de una válvula, de 0 a 63, se guarda con seis bits en código Gray. Hay que
      escribir la apertura $[[k]]$.
    en: >-
      A valve's opening, from 0 to 63, is stored as six bits of Gray code. We need to write
      the opening $[[k]]$.
  steps:
    - id: binary
      skills: [gene-encoding]
      prompt:
        es: Escríbela primero en binario, con seis bits.
        en: First write it in binary, with six bits.
      labels: [b]
      entry: bits
      hints:
        - es: ¿Cabe 32 en ese número? ¿Y 16 en lo que queda?
          en: Does 32 fit in that number? Does 16 fit in what is left?
        - es: De izquierda a derecha, los bits valen 32, 16, 8, 4, 2 y 1.
          en: From left to right the bits are worth 32, 16, 8, 4, 2 and 1.
      solution:
        es: Como $[[k]] = [[terms]]$, en binario es `[[binary]]`.
        en: Since $[[k]] = [[terms]]$, in binary it is `[[binary]]`.
    - id: gray
      skills: [gene-encoding]
      prompt:
        es: Convierte `[[binary]]` a código Gray.
        en: Convert `[[binary]]` to Gray code.
      labels: [g]
      entry: bits
      hints:
        - es: El primer bit se copia. Después, mira los bits binarios de dos en dos.
          en: Copy the first bit. Then look at neighbouring binary bits.
        - es: >-
            $g_i = b_{i-1} \oplus b_i$: escribe 1 si el bit binario difiere del anterior y 0
            si es igual.
          en: >-
            $g_i = b_{i-1} \oplus b_i$: write 1 if a binary bit differs from the one before,
            and 0 if it is the same.
      solution:
        es: >-
          Copiamos el primer bit de `[[binary]]` y ponemos un 1 donde un bit difiere del anterior:
          `[[gray]]`.
        en: >-
          Copy the first bit of `[[binary]]`, and put a 1 wherever a bit differs from the one
          before: `[[gray]]`.
    - id: read
      skills: [gene-encoding]
      prompt:
        es: >-
          Otro individuo tiene el código Gray `[[given]]`. ¿Qué apertura representa?
        en: Another individual has the Gray code `[[given]]`. Which opening is that?
      labels: [k]
      hints:
        - es: Pásalo a binario antes de sumar.
          en: Turn it into binary before you add.
        - es: >-
            Copia el primer bit y sigue con $b_i = b_{i-1} \oplus g_i$: un 1 en Gray invierte
            el último bit obtenido y un 0 lo repite.
          en: >-
            Copy the first bit and go on with $b_i = b_{i-1} \oplus g_i$: a Gray 1 flips the
            last bit you found, and a 0 repeats it.
      solution:
        es: >-
          Cada 1 de `[[given]]` invierte el último bit obtenido y cada 0 lo repite. Sale `[[other]]`,
          que vale $[[other_k]]$.
        en: >-
          Each 1 in `[[given]]` flips the last bit found and each 0 repeats it. That gives `[[other]]`,
          which is $[[other_k]]$.

- id: selection-penalty
  generator: penalised_fitness
  title:
    es: El precio de romper las reglas
    en: The price of breaking the rules
  statement:
    es: >-
      En un taller, el horario A dura $[[t1]]$ horas, pero incumple $[[broken]]$ reglas. El
      horario B dura $[[t2]]$ y las cumple todas. Cada regla incumplida se penaliza con $[[penalty]]$
      horas.
    en: >-
      In a workshop, schedule A takes $[[t1]]$ hours but breaks $[[broken]]$ rules. Schedule
      B takes $[[t2]]$ and keeps them all. Each broken rule is penalised by $[[penalty]]$ hours.
  steps:
    - id: costs
      skills: [fitness]
      prompt:
        es: Calcula el costo penalizado de cada horario.
        en: Work out each schedule's penalised cost.
      labels: [c_A, c_B]
      hints:
        - es: Una falta debe hacer que el horario parezca peor.
          en: A fault should make a schedule look worse.
        - es: Con $n$ faltas y una multa $P$, el costo es $c = t + P\,n$.
          en: With $n$ faults and a fine $P$, the cost is $c = t + P\,n$.
      solution:
        es: >-
          $c_A = [[t1]] + [[penalty]] \cdot [[broken]] = [[c1]]$. B no paga multa: $c_B = [[c2]]$.
        en: >-
          $c_A = [[t1]] + [[penalty]] \cdot [[broken]] = [[c1]]$. B pays no fine: $c_B = [[c2]]$.
    - id: fitness
      skills: [fitness]
      prompt:
        es: >-
          La aptitud es inversamente proporcional al costo, y vale 1 cuando este es 100. Calcula
          la de cada horario.
        en: >-
          Fitness is inversely proportional to cost, and is 1 at a cost of 100. Work out each
          schedule's fitness.
      labels: [f_A, f_B]
      hints:
        - es: Un horario de costo 50 debe ser el doble de apto que uno de 100.
          en: A schedule that costs 50 should be twice as fit as one that costs 100.
        - es: Usa $f = 100/c$, con el costo penalizado.
          en: Use $f = 100/c$, with the penalised cost.
      solution:
        es: $f_A = 100/[[c1]] = [[f1]]$ y $f_B = 100/[[c2]] = [[f2]]$.
        en: $f_A = 100/[[c1]] = [[f1]]$ and $f_B = 100/[[c2]] = [[f2]]$.
    - id: fair
      skills: [fitness]
      prompt:
        es: >-
          ¿Con qué multa por regla empatarían? Por debajo de ella, hacer trampa conviene.
        en: At what fine for each rule would they tie? Below it, cheating pays.
      labels: [P]
      hints:
        - es: ¿Cuántas horas ahorra A, y entre cuántas faltas se reparten?
          en: How many hours does A save, and over how many faults?
        - es: Iguala los costos, $t_A + P\,n = t_B$, y despeja $P$.
          en: Set the costs equal, $t_A + P\,n = t_B$, and solve for $P$.
      solution:
        es: >-
          Las multas deben anular el ahorro: $P = ([[t2]] - [[t1]])/[[broken]] = [[fair]]$.
        en: >-
          The fines must cancel the saving: $P = ([[t2]] - [[t1]])/[[broken]] = [[fair]]$.

- id: selection-wheel
  generator: roulette_wheel
  title: {es: Girar la ruleta, en: Spinning the wheel}
  statement:
    es: >-
      Cuatro diseños de antena, numerados del 1 al 4, tienen aptitudes $[[f1]]$, $[[f2]]$, $[[f3]]$
      y $[[f4]]$.
    en: >-
      Four antenna designs, numbered 1 to 4, have fitnesses of $[[f1]]$, $[[f2]]$, $[[f3]]$
      and $[[f4]]$.
  steps:
    - id: chances
      skills: [selection-chances]
      prompt:
        es: Calcula la probabilidad de cada uno en un giro de la ruleta.
        en: Work out each one's chance on one spin of the wheel.
      labels: [p_1, p_2, p_3, p_4]
      hints:
        - es: ¿Cuánta aptitud hay en total?
          en: How much fitness is there in all?
        - es: Cada sector es $p_i = f_i / \sum f$.
          en: Each slice is $p_i = f_i / \sum f$.
      solution:
        es: >-
          Las aptitudes suman $[[total]]$. Al dividir cada una entre esa suma salen $[[p1]]$;
          $[[p2]]$; $[[p3]]$ y $[[p4]]$.
        en: >-
          The fitnesses add up to $[[total]]$. Dividing each by that gives $[[p1]]$, $[[p2]]$,
          $[[p3]]$ and $[[p4]]$.
    - id: spins
      skills: [selection-chances]
      prompt:
        es: >-
          Los sectores van en orden, del 1 al 4, y tres giros dan $[[r1]]$; $[[r2]]$ y $[[r3]]$.
          Escribe el número del diseño que elige cada giro.
        en: >-
          The slices run in order, 1 to 4, and three spins give $[[r1]]$, $[[r2]]$ and $[[r3]]$.
          Enter the number of the design that each spin picks.
      labels: [i_1, i_2, i_3]
      hints:
        - es: Pon los sectores uno tras otro sobre una recta de 0 a 1.
          en: Lay the slices end to end on a line from 0 to 1.
        - es: Gana el primero cuya probabilidad acumulada supera el giro.
          en: The winner is the first whose cumulative chance exceeds the spin.
      solution:
        es: >-
          Los sectores terminan en $[[q1]]$; $[[q2]]$; $[[q3]]$ y $1$. Así, $[[r1]]$ cae en
          el $[[i1]]$; $[[r2]]$, en el $[[i2]]$, y $[[r3]]$, en el $[[i3]]$.
        en: >-
          The slices end at $[[q1]]$, $[[q2]]$, $[[q3]]$ and $1$. So $[[r1]]$ falls in slice
          $[[i1]]$, $[[r2]]$ in slice $[[i2]]$ and $[[r3]]$ in slice $[[i3]]$.
    - id: copies
      skills: [selection-chances]
      prompt:
        es: ¿Cuántas copias espera cada diseño en $[[places]]$ giros? No redondees.
        en: >-
          How many copies does each design expect in $[[places]]$ spins? Do not round.
      labels: [n_1, n_2, n_3, n_4]
      hints:
        - es: Es un promedio, y puede no ser entero.
          en: It is an average, and need not be whole.
        - es: En $n$ giros se esperan $n\,p_i$ copias.
          en: In $n$ spins, expect $n\,p_i$ copies.
      solution:
        es: >-
          Multiplicamos cada probabilidad por $[[places]]$: $[[n1]]$; $[[n2]]$; $[[n3]]$ y $[[n4]]$.
        en: >-
          Multiply each chance by $[[places]]$: $[[n1]]$, $[[n2]]$, $[[n3]]$ and $[[n4]]$.
    - id: ranks
      skills: [selection-chances]
      prompt:
        es: Calcula ahora las probabilidades con una ruleta por rango.
        en: Now work out the chances on a wheel of ranks.
      labels: [p_1, p_2, p_3, p_4]
      hints:
        - es: Ordénalos. A partir de ahí, las aptitudes ya no importan.
          en: Put them in order. From then on, the fitnesses no longer matter.
        - es: >-
            El peor tiene rango 1 y el mejor, 4. Divide cada rango entre la suma de los rangos.
          en: >-
            The worst has rank 1 and the best has rank 4. Divide each rank by the sum of the
            ranks.
      solution:
        es: Los rangos son $[[ranks]]$ y suman 10, así que $p = [[by_rank]]$.
        en: The ranks are $[[ranks]]$ and add up to 10, so $p = [[by_rank]]$.

- id: selection-costs
  generator: cost_selection
  title: {es: Cuando menos es mejor, en: When less is better}
  statement:
    es: >-
      Tres planes de voladura, numerados del 1 al 3, cuestan $[[c1]]$, $[[c2]]$ y $[[c3]]$,
      en miles de dólares. Buscamos el más barato, con una aptitud inversamente proporcional
      al costo.
    en: >-
      Three blasting plans, numbered 1 to 3, cost $[[c1]]$, $[[c2]]$ and $[[c3]]$ thousand dollars.
      We want the cheapest, and fitness is inversely proportional to cost.
  steps:
    - id: chances
      skills: [selection-chances]
      prompt:
        es: Calcula la probabilidad de cada plan en la ruleta.
        en: Work out each plan's chance on the wheel.
      labels: [p_1, p_2, p_3]
      hints:
        - es: El más barato debe llevarse el sector mayor.
          en: The cheapest should get the largest slice.
        - es: Calcula $f_i = 1/c_i$ y después $p_i = f_i / \sum f$.
          en: Find $f_i = 1/c_i$, and then $p_i = f_i / \sum f$.
      solution:
        es: >-
          Los inversos son $[[f1]]$; $[[f2]]$ y $[[f3]]$, y suman $[[total]]$. Al dividir salen
          $[[p1]]$; $[[p2]]$ y $[[p3]]$.
        en: >-
          The reciprocals are $[[f1]]$, $[[f2]]$ and $[[f3]]$, which add up to $[[total]]$.
          Dividing gives $[[p1]]$, $[[p2]]$ and $[[p3]]$.
    - id: winners
      skills: [selection-chances]
      prompt:
        es: >-
          Se juegan tres torneos: el plan $[[a1]]$ contra el $[[b1]]$, el $[[a2]]$ contra el
          $[[b2]]$ y el $[[a3]]$ contra el $[[b3]]$. Escribe el número de cada ganador.
        en: >-
          Three tournaments are held: plan $[[a1]]$ against $[[b1]]$, $[[a2]]$ against $[[b2]]$
          and $[[a3]]$ against $[[b3]]$. Enter each winner's number.
      labels: [i_1, i_2, i_3]
      hints:
        - es: 'No hacen falta las probabilidades: basta comparar.'
          en: You do not need the chances. Just compare.
        - es: Gana el más apto, que aquí es el de menor costo.
          en: The fitter wins, which here means the cheaper.
      solution:
        es: >-
          En cada pareja gana el más barato: los planes $[[w1]]$, $[[w2]]$ y $[[w3]]$.
        en: 'The cheaper of each pair wins: plans $[[w1]]$, $[[w2]]$ and $[[w3]]$.'
    - id: pressure
      skills: [selection-chances]
      prompt:
        es: >-
          Con $[[count]]$ planes, todos de distinto costo, se sortean $[[size]]$ para un torneo,
          y pueden repetirse. ¿Qué probabilidad tiene de ganarlo el mejor de todos?
        en: >-
          From $[[count]]$ plans, all of different cost, $[[size]]$ are drawn for a tournament,
          repeats allowed. What is the chance that the best of all wins it?
      labels: [p]
      hints:
        - es: >-
            Gana siempre que participa. ¿Qué probabilidad tiene de no salir en ningún sorteo?
          en: >-
            It wins whenever it takes part. What is the chance that every draw misses it?
        - es: Con $N$ individuos y $k$ sorteos, $p = 1 - (1 - 1/N)^k$.
          en: With $N$ individuals and $k$ draws, $p = 1 - (1 - 1/N)^k$.
      solution:
        es: >-
          Cada sorteo lo deja fuera con probabilidad $[[others]]/[[count]]$, así que $p = 1
          - ([[others]]/[[count]])^{[[size]]}$ ${} = [[best]]$.
        en: >-
          Each draw misses it with a chance of $[[others]]/[[count]]$, so $p = 1 - ([[others]]/[[count]])^{[[size]]}$
          ${} = [[best]]$.
