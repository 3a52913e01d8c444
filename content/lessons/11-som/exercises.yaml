- id: som-nearest
  generator: som_winner
  title: {es: '¿Quién gana este lote?', en: 'Who wins this lot?'}
  statement:
    es: >-
      Cuatro unidades resumen la ley y la dureza de un mineral: $w_1 = [[w1]]$, $w_2 = [[w2]]$,
      $w_3 = [[w3]]$ y $w_4 = [[w4]]$. Llega el lote $x = [[x]]$.
    en: >-
      Four units summarise the grade and hardness of an ore: $w_1 = [[w1]]$, $w_2 = [[w2]]$,
      $w_3 = [[w3]]$ and $w_4 = [[w4]]$. The lot $x = [[x]]$ arrives.
  steps:
    - id: distances
      skills: [som-winner]
      prompt:
        es: Calcula la distancia al cuadrado de $x$ a cada unidad.
        en: Work out the squared distance from $x$ to each unit.
      labels: [D_1, D_2, D_3, D_4]
      hints:
        - es: Resta coordenada a coordenada, y eleva al cuadrado cada diferencia.
          en: Subtract coordinate by coordinate, and square each difference.
        - es: Si $x - w = (a;\ b)$, entonces $D = a^2 + b^2$.
          en: If $x - w = (a,\ b)$, then $D = a^2 + b^2$.
      solution:
        es: |-
          Sumamos los cuadrados de las componentes de $x - w$:

          - $[[gap1]]$ → $D_1 = [[d1]]$
          - $[[gap2]]$ → $D_2 = [[d2]]$
          - $[[gap3]]$ → $D_3 = [[d3]]$
          - $[[gap4]]$ → $D_4 = [[d4]]$
        en: |-
          Add up the squares of the components of $x - w$:

          - $[[gap1]]$ → $D_1 = [[d1]]$
          - $[[gap2]]$ → $D_2 = [[d2]]$
          - $[[gap3]]$ → $D_3 = [[d3]]$
          - $[[gap4]]$ → $D_4 = [[d4]]$
    - id: winner
      skills: [som-winner]
      prompt:
        es: >-
          Salen $[[d1]]$; $[[d2]]$; $[[d3]]$ y $[[d4]]$. Escribe el número de la unidad ganadora,
          $j_1$, y el de la que queda segunda, $j_2$.
        en: >-
          They come to $[[d1]]$, $[[d2]]$, $[[d3]]$ and $[[d4]]$. Enter the number of the
          winning unit, $j_1$, and that of the runner-up, $j_2$.
      labels: [j_1, j_2]
      hints:
        - es: ¿Qué unidad se parece más al lote?
          en: Which unit is most like the lot?
        - es: Gana la de menor distancia.
          en: The least distance wins.
      solution:
        es: >-
          La menor es $[[least]]$, de la unidad $[[first]]$. Le sigue la unidad $[[second]]$.
        en: >-
          The least is $[[least]]$, for unit $[[first]]$. Unit $[[second]]$ comes next.
    - id: error
      skills: [som-winner]
      prompt:
        es: >-
          El error de cuantización promedia la distancia de cada dato a su ganadora. ¿Cuál
          es esa distancia para este lote?
        en: >-
          The quantization error averages the distance from each input to its winner. What
          is that distance for this lot?
      labels: [\lVert x - w \rVert]
      hints:
        - es: Hasta ahora comparaste cuadrados.
          en: So far you have compared squares.
        - es: La distancia es $\sqrt{D}$.
          en: The distance is $\sqrt{D}$.
      solution:
        es: >-
          La ganadora tiene $D = [[least]]$, así que la distancia es $\sqrt{[[least]]} = [[root]]$.
        en: >-
          The winner has $D = [[least]]$, so the distance is $\sqrt{[[least]]} = [[root]]$.

- id: som-neighbour
  generator: som_update
  title:
    es: La ganadora y una vecina
    en: The winner and a neighbour
  statement:
    es: >-
      Un mapa vigila una bomba, con $\eta = [[rate]]$ y vecindad gaussiana de radio $\sigma
      = [[radius]]$. Llega $x = [[x]]$ y gana la unidad de la fila $[[winner1]]$, columna
      $[[winner2]]$, con pesos $[[a]]$. Otra, en la fila $[[other1]]$, columna $[[other2]]$,
      tiene pesos $[[b]]$.
    en: >-
      A map watches over a pump, with $\eta = [[rate]]$ and a Gaussian neighbourhood of radius
      $\sigma = [[radius]]$. The input $x = [[x]]$ is won by the unit in row $[[winner1]]$,
      column $[[winner2]]$, whose weights are $[[a]]$. Another, in row $[[other1]]$, column
      $[[other2]]$, has weights $[[b]]$.
  steps:
    - id: winner
      skills: [som-update]
      prompt:
        es: Calcula los nuevos pesos de la ganadora.
        en: Work out the new weights of the winner.
      labels: [w_1, w_2]
      hints:
        - es: Debe quedar entre su posición actual y la entrada.
          en: It should land between where it is and the input.
        - es: La ganadora tiene $h = 1$, así que suma $\eta\,(x - w)$.
          en: The winner has $h = 1$, so it adds $\eta\,(x - w)$.
      solution:
        es: |-
          Cada peso suma $\eta\,(x - w)$:

          - $[[a1]] + [[rate]] \cdot ([[x1]] - [[a1]])$ ${} = [[moved1]]$
          - $[[a2]] + [[rate]] \cdot ([[x2]] - [[a2]])$ ${} = [[moved2]]$
        en: |-
          Each weight adds $\eta\,(x - w)$:

          - $[[a1]] + [[rate]] \cdot ([[x1]] - [[a1]])$ ${} = [[moved1]]$
          - $[[a2]] + [[rate]] \cdot ([[x2]] - [[a2]])$ ${} = [[moved2]]$
    - id: closeness
      skills: [som-update]
      prompt:
        es: Calcula el factor de vecindad de la otra unidad.
        en: Work out the neighbourhood factor of the other unit.
      labels: [h]
      hints:
        - es: ¿Cuántas filas y cuántas columnas la separan de la ganadora?
          en: How many rows and how many columns is it from the winner?
        - es: >-
            $h = \exp(-r^2 / (2\sigma^2))$, donde $r^2$ suma los cuadrados de esas dos separaciones.
          en: >-
            $h = \exp(-r^2 / (2\sigma^2))$, where $r^2$ is the sum of the squares of those
            two gaps.
      solution:
        es: >-
          En la malla, $r^2 = [[offset1]]^2 + [[offset2]]^2 = [[apart]]$. Entonces $h = \exp(-[[apart]]
          / (2 \cdot [[radius]]^2))$ ${} = [[h]]$.
        en: >-
          On the grid, $r^2 = [[offset1]]^2 + [[offset2]]^2 = [[apart]]$. So $h = \exp(-[[apart]]
          / (2 \cdot [[radius]]^2))$ ${} = [[h]]$.
    - id: neighbour
      skills: [som-update]
      prompt:
        es: Con $h = [[h]]$, calcula los nuevos pesos de esa unidad.
        en: With $h = [[h]]$, work out the new weights of that unit.
      labels: [w_1, w_2]
      hints:
        - es: También va hacia la entrada, pero recorre una fracción menor.
          en: It heads for the input too, but goes a smaller share of the way.
        - es: Suma $\eta\, h\,(x - w)$, con sus propios pesos.
          en: It adds $\eta\, h\,(x - w)$, with its own weights.
      solution:
        es: |-
          Recorre la fracción $\eta\, h = [[pull]]$ del camino:

          - $[[b1]] + [[pull]] \cdot ([[x1]] - [[b1]])$ ${} = [[dragged1]]$
          - $[[b2]] + [[pull]] \cdot ([[x2]] - [[b2]])$ ${} = [[dragged2]]$
        en: |-
          It goes the share $\eta\, h = [[pull]]$ of the way:

          - $[[b1]] + [[pull]] \cdot ([[x1]] - [[b1]])$ ${} = [[dragged1]]$
          - $[[b2]] + [[pull]] \cdot ([[x2]] - [[b2]])$ ${} = [[dragged2]]$

- id: lvq-welds
  generator: lvq_update
  title:
    es: Dos soldaduras, dos prototipos
    en: Two welds, two prototypes
  statement:
    es: >-
      Un clasificador LVQ distingue soldaduras de clase A y de clase B por dos medidas. Sus
      prototipos son $w_A = [[wa]]$ y $w_B = [[wb]]$, y $\eta = [[rate]]$. Llega $x = [[x]]$,
      de clase [[label]].
    en: >-
      An LVQ classifier tells class A welds from class B by two measurements. Its prototypes
      are $w_A = [[wa]]$ and $w_B = [[wb]]$, and $\eta = [[rate]]$. The weld $x = [[x]]$ arrives,
      of class [[label]].
  words:
    attracted:
      es: Es de la clase del dato, así que se acerca.
      en: It has the class of the input, so it comes closer.
    repelled:
      es: No es de la clase del dato, así que se aleja.
      en: It is not of the class of the input, so it backs away.
  steps:
    - id: distances
      skills: [som-winner]
      prompt:
        es: Calcula la distancia al cuadrado de $x$ a cada prototipo.
        en: Work out the squared distance from $x$ to each prototype.
      labels: [D_A, D_B]
      hints:
        - es: Resta coordenada a coordenada, y eleva al cuadrado cada diferencia.
          en: Subtract coordinate by coordinate, and square each difference.
        - es: Si $x - w = (a;\ b)$, entonces $D = a^2 + b^2$.
          en: If $x - w = (a,\ b)$, then $D = a^2 + b^2$.
      solution:
        es: |-
          Sumamos los cuadrados de las componentes de $x - w$:

          - $[[gap1]]$ → $D_A = [[da]]$
          - $[[gap2]]$ → $D_B = [[db]]$
        en: |-
          Add up the squares of the components of $x - w$:

          - $[[gap1]]$ → $D_A = [[da]]$
          - $[[gap2]]$ → $D_B = [[db]]$
    - id: first
      skills: [lvq-update]
      prompt:
        es: Escribe los dos prototipos después de aprender de esa soldadura.
        en: Enter both prototypes after learning from that weld.
      labels: ['w_{A1}', 'w_{A2}', 'w_{B1}', 'w_{B2}']
      hints:
        - es: ¿Quién gana? ¿Coincide su clase con la de la soldadura?
          en: Which wins? Does its class match that of the weld?
        - es: >-
            Solo se mueve el más cercano: suma $\eta\,(x - w)$ si su clase es la del dato,
            y lo resta si no.
          en: >-
            Only the nearest moves: it adds $\eta\,(x - w)$ if its class is that of the input,
            and subtracts it if not.
      solution:
        es: >-
          Con $D_A = [[da]]$ y $D_B = [[db]]$, gana [[winner]]. [[verdict]] Como $x - w =
          [[towards]]$, cambia en $[[change]]$ y queda en $[[moved]]$. El otro no se mueve.
        en: >-
          With $D_A = [[da]]$ and $D_B = [[db]]$, [[winner]] wins. [[verdict]] Since $x -
          w = [[towards]]$, it changes by $[[change]]$ and becomes $[[moved]]$. The other
          does not move.
    - id: second
      skills: [lvq-update]
      prompt:
        es: >-
          Ahora $w_A = [[wa_next]]$ y $w_B = [[wb_next]]$. Llega $x = [[x_next]]$, de clase
          [[label_next]]. Escribe otra vez los dos prototipos.
        en: >-
          Now $w_A = [[wa_next]]$ and $w_B = [[wb_next]]$. Next comes $x = [[x_next]]$, of
          class [[label_next]]. Enter both prototypes again.
      labels: ['w_{A1}', 'w_{A2}', 'w_{B1}', 'w_{B2}']
      hints:
        - es: Busca de nuevo al ganador, y solo después mira la clase.
          en: Find the winner afresh, and only then look at the class.
        - es: >-
            Solo se mueve el más cercano: suma $\eta\,(x - w)$ si su clase es la del dato,
            y lo resta si no.
          en: >-
            Only the nearest moves: it adds $\eta\,(x - w)$ if its class is that of the input,
            and subtracts it if not.
      solution:
        es: >-
          Con $D_A = [[da_next]]$ y $D_B = [[db_next]]$, gana [[winner_next]]. [[verdict_next]]
          Como $x - w = [[towards_next]]$, cambia en $[[change_next]]$ y queda en $[[moved_next]]$.
          El otro no se mueve.
        en: >-
          With $D_A = [[da_next]]$ and $D_B = [[db_next]]$, [[winner_next]] wins. [[verdict_next]]
          Since $x - w = [[towards_next]]$, it changes by $[[change_next]]$ and becomes $[[moved_next]]$.
          The other does not move.
