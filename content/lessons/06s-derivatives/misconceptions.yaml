- id: derivatives-exponent-dropped
  skill: derivative
  title:
    es: No baja el exponente
    en: Does not bring the exponent down
  feedback:
    es: Al derivar el cuadrado perdiste un factor.
    en: You lost a factor in differentiating the square.
  remedy:
    es: 'El exponente baja a multiplicar: la derivada de $5x^2$ es $10x$.'
    en: 'The exponent comes down as a factor: the derivative of $5x^2$ is $10x$.'

- id: derivatives-constant-kept
  skill: derivative
  title:
    es: Conserva la constante al derivar
    en: Keeps the constant when differentiating
  feedback:
    es: ¿Cuánto cambia el término constante cuando se mueve $x$?
    en: How much does the constant term change as $x$ moves?
  remedy:
    es: >-
      Una constante sube la curva sin inclinarla: $3x$ y $3x + 7$ tienen pendiente $3$.
    en: >-
      A constant lifts a curve without tilting it: $3x$ and $3x + 7$ both have a slope of $3$.

- id: derivatives-height-for-slope
  skill: derivative
  title:
    es: Confunde el valor con la pendiente
    en: Takes the value for the slope
  feedback:
    es: Ese es el valor de la función. Se pide su pendiente.
    en: That is the function’s value. You are asked for its slope.
  remedy:
    es: >-
      Deriva primero y sustituye después. En $x = 3$, $x^2$ vale $9$, pero su pendiente, $2x$,
      vale $6$.
    en: >-
      Differentiate first, then substitute. At $x = 3$, $x^2$ is $9$, but its slope, $2x$, is
      $6$.

- id: derivatives-step-dropped
  skill: derivative
  title:
    es: Toma la pendiente por el cambio
    en: Takes the slope for the change
  feedback:
    es: Ese sería el cambio por una unidad entera. ¿Cuánto mide el paso?
    en: That would be the change for a whole unit. How long is the step?
  remedy:
    es: 'Multiplica la pendiente por el paso: con $6$ y $0.1$, el cambio es $0.6$.'
    en: 'Multiply the slope by the step: with $6$ and $0.1$, the change is $0.6$.'

- id: derivatives-sign-lost
  skill: derivative
  title:
    es: Invierte el sentido del cambio
    en: Reverses the direction of the change
  feedback:
    es: Revisa los signos de la pendiente y del paso.
    en: Check the signs of the slope and the step.
  remedy:
    es: >-
      Con pendiente $-4$, un paso de $0.1$ cambia la función en $-0.4$, y uno de $-0.1$, en $+0.4$.
    en: >-
      With a slope of $-4$, a step of $0.1$ changes the function by $-0.4$, and one of $-0.1$
      by $+0.4$.

- id: derivatives-inner-sign
  skill: chain-rule
  title:
    es: Olvida el signo de la derivada interior
    en: Forgets the inner derivative’s sign
  feedback:
    es: La variable aparece restando dentro del paréntesis. ¿Qué signo aporta eso?
    en: The variable is subtracted inside the bracket. What sign does that bring?
  remedy:
    es: >-
      La derivada de $5 - y$ es $-1$. Por eso la de $\tfrac{1}{2}(5 - y)^2$ es $-(5 - y)$.
    en: >-
      The derivative of $5 - y$ is $-1$. So that of $\tfrac{1}{2}(5 - y)^2$ is $-(5 - y)$.

- id: derivatives-links-added
  skill: chain-rule
  title: {es: Suma los eslabones, en: Adds the links}
  feedback:
    es: Sumaste las derivadas, pero una actúa sobre el resultado de la otra.
    en: You added the derivatives, but one acts on the result of the other.
  remedy:
    es: >-
      Si un engranaje triplica el giro y el siguiente lo cuadruplica, el total se multiplica por
      $12$.
    en: >-
      If one gear triples the turning and the next quadruples it, the whole multiplies it by $12$.

- id: derivatives-link-dropped
  skill: chain-rule
  title: {es: Omite un eslabón, en: Leaves out a link}
  feedback:
    es: Derivaste un solo eslabón. Sigue la cadena hasta la variable.
    en: >-
      You differentiated only one link. Follow the chain all the way to the variable.
  remedy:
    es: >-
      La derivada de $(3w)^2$ es $2 \cdot 3w$ por la de $3w$, que es $3$. En total, $18w$.
    en: >-
      The derivative of $(3w)^2$ is $2 \cdot 3w$ times that of $3w$, which is $3$. In all, $18w$.

- id: derivatives-wrong-variable
  skill: chain-rule
  title:
    es: Deriva respecto de la otra variable
    en: Differentiates by the other variable
  feedback:
    es: Derivaste respecto de $x$. ¿Qué es lo que se mueve aquí?
    en: You differentiated with respect to $x$. What is it that moves here?
  remedy:
    es: >-
      En $w\,x$ con $x = 5$, subir $w$ en $1$ agrega $5$: la derivada respecto de $w$ es $x$.
    en: >-
      In $w\,x$ with $x = 5$, raising $w$ by $1$ adds $5$: the derivative with respect to $w$
      is $x$.
