- id: derivatives-parabola
  generator: parabola_slope
  title: {es: La pendiente de un costo, en: The slope of a cost}
  statement:
    es: >-
      El costo de un proceso depende de un ajuste $x$ según $f(x) = [[a]]x^2 - [[b]]x + [[c]]$.
    en: >-
      The cost of a process depends on a setting $x$ as $f(x) = [[a]]x^2 - [[b]]x + [[c]]$.
  steps:
    - id: rule
      skills: [derivative]
      prompt:
        es: La derivada tiene la forma $m\,x + n$. Halla $m$ y $n$.
        en: The derivative has the form $m\,x + n$. Find $m$ and $n$.
      labels: [m, n]
      hints:
        - es: Deriva término a término.
          en: Differentiate term by term.
        - es: $a\,x^2$ da $2a\,x$; $b\,x$ da $b$, y una constante, $0$.
          en: $a\,x^2$ gives $2a\,x$, $b\,x$ gives $b$, and a constant gives $0$.
      solution:
        es: >-
          El exponente baja y la constante desaparece: $f'(x) = [[m]]x - [[b]]$. Así, $m = [[m]]$
          y $n = [[n]]$.
        en: >-
          The exponent comes down and the constant drops out: $f'(x) = [[m]]x - [[b]]$. So $m
          = [[m]]$ and $n = [[n]]$.
    - id: slope
      skills: [derivative]
      prompt:
        es: ¿Cuál es la pendiente en $x = [[x]]$?
        en: What is the slope at $x = [[x]]$?
      labels: [f'(x)]
      hints:
        - es: Usa la derivada, no la función.
          en: Use the derivative, not the function.
        - es: Sustituye en $m\,x + n$.
          en: Substitute into $m\,x + n$.
      solution:
        es: $[[m]] \cdot [[(x)]] - [[b]] = [[slope]]$.
        en: $[[m]] \cdot [[(x)]] - [[b]] = [[slope]]$.
    - id: change
      skills: [derivative]
      prompt:
        es: Con esa pendiente, estima cuánto cambia el costo si $x$ cambia en $[[h]]$.
        en: From that slope, estimate the change in cost if $x$ changes by $[[h]]$.
      labels: [\Delta f]
      hints:
        - es: La pendiente es el cambio por cada unidad.
          en: The slope is the change for each unit.
        - es: Multiplica la pendiente por el paso.
          en: Multiply the slope by the step.
      solution:
        es: >-
          La estimación es $[[slope]] \cdot [[(h)]] = [[change]]$. El cambio real es $[[true]]$.
        en: >-
          The estimate is $[[slope]] \cdot [[(h)]] = [[change]]$. The true change is $[[true]]$.

- id: derivatives-error
  generator: error_chain
  title: {es: Del peso al error, en: From weight to error}
  statement:
    es: >-
      Un modelo estima la deriva de un sensor como $y = w\,x$, con error $E = \tfrac{1}{2}(d - y)^2$. Tienes
      $w = [[w]]$, $x = [[x]]$ y $d = [[d]]$.
    en: >-
      A model estimates a sensor’s drift as $y = w\,x$, with error $E = \tfrac{1}{2}(d - y)^2$. You have
      $w = [[w]]$, $x = [[x]]$ and $d = [[d]]$.
  steps:
    - id: inner
      skills: [chain-rule]
      prompt:
        es: Calcula $y$ y su derivada respecto de $w$.
        en: Work out $y$, and its derivative with respect to $w$.
      labels: [y, dy/dw]
      hints:
        - {es: Aquí $x$ es una constante., en: Here $x$ is a constant.}
        - es: La derivada de $w\,x$ es el factor que acompaña a $w$.
          en: The derivative of $w\,x$ is the factor that goes with $w$.
      solution:
        es: $y = [[w]] \cdot [[x]] = [[y]]$; $dy/dw = x = [[x]]$.
        en: $y = [[w]] \cdot [[x]] = [[y]]$; $dy/dw = x = [[x]]$.
    - id: outer
      skills: [chain-rule]
      prompt:
        es: Calcula la derivada del error respecto de $y$.
        en: Work out the error’s derivative with respect to $y$.
      labels: [dE/dy]
      hints:
        - es: Dentro del paréntesis, $y$ resta.
          en: Inside the bracket, $y$ is subtracted.
        - {es: $dE/dy = -(d - y)$., en: $dE/dy = -(d - y)$.}
      solution:
        es: $dE/dy = -([[d]] - [[(y)]])$ ${} = [[outer]]$.
        en: $dE/dy = -([[d]] - [[(y)]])$ ${} = [[outer]]$.
    - id: chain
      skills: [chain-rule]
      prompt:
        es: Calcula la derivada del error respecto de $w$.
        en: Work out the error’s derivative with respect to $w$.
      labels: [dE/dw]
      hints:
        - es: Ya tienes los dos eslabones.
          en: You have both links already.
        - es: Multiplica $dE/dy$ por $dy/dw$.
          en: Multiply $dE/dy$ by $dy/dw$.
      solution:
        es: $dE/dw = [[outer]] \cdot [[x]] = [[slope]]$.
        en: $dE/dw = [[outer]] \cdot [[x]] = [[slope]]$.

- id: derivatives-sigmoid
  generator: sigmoid_chain
  title: {es: A través de una sigmoide, en: Through a sigmoid}
  statement:
    es: >-
      Un índice de riesgo $y$ es la sigmoide de $v = w\,x + b$. Con $w = [[w]]$, $x = [[x]]$ y
      $b = [[b]]$, resulta $y = [[y]]$.
    en: >-
      A risk index $y$ is the sigmoid of $v = w\,x + b$. With $w = [[w]]$, $x = [[x]]$ and $b
      = [[b]]$, it comes to $y = [[y]]$.
  steps:
    - id: outer
      skills: [derivative]
      prompt:
        es: Calcula la pendiente de la sigmoide en ese punto.
        en: Work out the sigmoid’s slope at that point.
      labels: [dy/dv]
      hints:
        - {es: Basta con conocer $y$., en: Knowing $y$ is enough.}
        - {es: '$dy/dv = y\,(1 - y)$.', en: '$dy/dv = y\,(1 - y)$.'}
      solution:
        es: $[[y]] \cdot (1 - [[y]])$ ${} = [[outer]]$.
        en: $[[y]] \cdot (1 - [[y]])$ ${} = [[outer]]$.
    - id: chain
      skills: [chain-rule]
      prompt:
        es: Calcula la derivada de $y$ respecto de $w$.
        en: Work out the derivative of $y$ with respect to $w$.
      labels: [dy/dw]
      hints:
        - es: $w$ mueve a $v$, y $v$ mueve a $y$.
          en: $w$ moves $v$, and $v$ moves $y$.
        - es: Multiplica $dy/dv$ por $dv/dw$, que es $x$.
          en: Multiply $dy/dv$ by $dv/dw$, which is $x$.
      solution:
        es: $dy/dw = [[outer]] \cdot [[(x)]]$ ${} \approx [[slope]]$.
        en: $dy/dw = [[outer]] \cdot [[(x)]]$ ${} \approx [[slope]]$.
