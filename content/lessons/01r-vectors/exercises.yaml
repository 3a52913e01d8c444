- id: vectors-score
  generator: dot_product
  title:
    es: Un puntaje con tres sensores
    en: A score from three sensors
  statement:
    es: >-
      El puntaje de una bomba es $w \cdot x$, con pesos $w = [[w]]$ y lecturas $x = [[x]]$.
    en: >-
      A pump’s score is $w \cdot x$, with weights $w = [[w]]$ and readings $x = [[x]]$.
  steps:
    - id: products
      skills: [dot-product]
      prompt:
        es: Calcula el aporte de cada sensor.
        en: Work out what each sensor contributes.
      labels: [w_1 x_1, w_2 x_2, w_3 x_3]
      hints:
        - {es: Empareja por posición., en: Pair them by position.}
        - es: Multiplica cada pareja. Con signos distintos, el producto es negativo.
          en: Multiply each pair. Unlike signs give a negative product.
      solution:
        es: >-
          $[[w1]] \cdot [[(x1)]] = [[p1]]$; $[[w2]] \cdot [[(x2)]] = [[p2]]$; $[[w3]] \cdot [[(x3)]]
          = [[p3]]$.
        en: >-
          $[[w1]] \cdot [[(x1)]] = [[p1]]$; $[[w2]] \cdot [[(x2)]] = [[p2]]$; $[[w3]] \cdot [[(x3)]]
          = [[p3]]$.
    - id: total
      skills: [dot-product]
      prompt: {es: Calcula el puntaje., en: Work out the score.}
      labels: [w \cdot x]
      hints:
        - es: Debe quedar un solo número.
          en: You should be left with one number.
        - es: Suma los tres aportes con sus signos.
          en: Add the three contributions with their signs.
      solution:
        es: $[[p1]] + [[(p2)]] + [[(p3)]]$ ${} = [[dot]]$.
        en: $[[p1]] + [[(p2)]] + [[(p3)]]$ ${} = [[dot]]$.
    - id: moved
      skills: [dot-product]
      prompt:
        es: La lectura $x_2$ sube en $[[rise]]$. ¿Cuál es el puntaje nuevo?
        en: The reading $x_2$ rises by $[[rise]]$. What is the new score?
      labels: [w \cdot x]
      hints:
        - es: Solo cambia un aporte.
          en: Only one contribution changes.
        - es: El puntaje cambia en $w_2$ por lo que subió $x_2$.
          en: The score changes by $w_2$ times the rise in $x_2$.
      solution:
        es: >-
          Al puntaje anterior se suma el cambio ponderado: $[[dot]] + [[(w2)]] \cdot [[rise]]
          = [[after]]$.
        en: >-
          Add the weighted change to the old score: $[[dot]] + [[(w2)]] \cdot [[rise]] = [[after]]$.

- id: vectors-angle
  generator: vector_angle
  title:
    es: El ángulo entre dos fuerzas
    en: The angle between two forces
  statement:
    es: Dos cables tiran de un anclaje con fuerzas $a = [[a]]$ y $b = [[b]]$, en kN.
    en: Two cables pull on an anchor with forces $a = [[a]]$ and $b = [[b]]$, in kN.
  steps:
    - id: dot
      skills: [dot-product]
      prompt:
        es: Calcula su producto escalar.
        en: Work out their dot product.
      labels: [a \cdot b]
      hints:
        - {es: Multiplica por parejas., en: Multiply in pairs.}
        - es: $a \cdot b = a_1 b_1 + a_2 b_2$.
          en: $a \cdot b = a_1 b_1 + a_2 b_2$.
      solution:
        es: $[[a1]] \cdot [[(b1)]] + [[(a2)]] \cdot [[(b2)]]$ ${} = [[dot]]$.
        en: $[[a1]] \cdot [[(b1)]] + [[(a2)]] \cdot [[(b2)]]$ ${} = [[dot]]$.
    - id: lengths
      skills: [dot-product]
      prompt:
        es: Calcula las dos longitudes.
        en: Work out the two lengths.
      labels: [\|a\|, \|b\|]
      hints:
        - {es: Piensa en Pitágoras., en: Think of Pythagoras.}
        - es: $\|a\| = \sqrt{a_1^2 + a_2^2}$.
          en: $\|a\| = \sqrt{a_1^2 + a_2^2}$.
      solution:
        es: >-
          Los cuadrados suman $[[square1]]$ y $[[square2]]$. Sus raíces son $[[length1]]$ y $[[length2]]$.
        en: >-
          The squares add up to $[[square1]]$ and $[[square2]]$. Their roots are $[[length1]]$
          and $[[length2]]$.
    - id: cosine
      skills: [dot-product]
      prompt:
        es: Calcula el coseno del ángulo que forman.
        en: Work out the cosine of the angle between them.
      labels: [\cos\alpha]
      hints:
        - es: Debe quedar entre $-1$ y $1$.
          en: It must lie between $-1$ and $1$.
        - es: Divide el producto escalar entre las dos longitudes.
          en: Divide the dot product by both lengths.
      solution:
        es: $[[dot]] / ([[length1]] \cdot [[length2]])$ ${} = [[cosine]]$.
        en: $[[dot]] / ([[length1]] \cdot [[length2]])$ ${} = [[cosine]]$.
