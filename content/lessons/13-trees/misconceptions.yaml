- id: trees-natural-log
  skill: entropy
  title:
    es: Usa el logaritmo natural en la entropía
    en: Uses the natural logarithm in entropy
  feedback:
    es: Ese valor sale con el logaritmo natural. Los bits se miden en otra base.
    en: >-
      That value comes from the natural logarithm. Bits are measured in another base.
  remedy:
    es: >-
      Divide entre $\ln 2$. Compruébalo con mitad y mitad: debe dar $1$, y con $\ln$ da $0.693$.
    en: >-
      Divide by $\ln 2$. Check it on half and half: that must give $1$, and with $\ln$ it
      gives $0.693$.

- id: trees-decimal-log
  skill: entropy
  title:
    es: Usa el logaritmo decimal en la entropía
    en: Uses the base-10 logarithm in entropy
  feedback:
    es: >-
      Ese valor sale con la tecla log, que es de base 10. Los bits se miden en otra base.
    en: >-
      That value comes from the log key, which is base 10. Bits are measured in another base.
  remedy:
    es: >-
      Usa $\log_2 p = \log p / \log 2$. Mitad y mitad debe dar $1$; en base 10 da $0.301$.
    en: >-
      Use $\log_2 p = \log p / \log 2$. Half and half must give $1$; in base 10 it gives $0.301$.

- id: trees-entropy-negative
  skill: entropy
  title:
    es: Olvida el signo menos de la entropía
    en: Drops the minus sign of entropy
  feedback:
    es: >-
      ¿Puede ser negativa una cantidad de duda? Revisa el comienzo de la fórmula.
    en: Can an amount of doubt be negative? Check the start of the formula.
  remedy:
    es: >-
      El logaritmo de una proporción es negativo, y el signo menos lo compensa: $-0.5 \log_2
      0.5 = 0.5$.
    en: >-
      The logarithm of a share is negative, and the minus sign makes up for it: $-0.5 \log_2
      0.5 = 0.5$.

- id: trees-logs-not-weighted
  skill: entropy
  title:
    es: Suma los logaritmos sin sus proporciones
    en: Adds the logarithms without their shares
  feedback:
    es: Sumaste los logaritmos solos. A cada uno le falta un factor.
    en: You added the bare logarithms. Each is missing a factor.
  remedy:
    es: >-
      La entropía es un promedio: cada logaritmo pesa según su proporción. Con $1/4$ y $3/4$,
      es $0.25 \cdot 2 + 0.75 \cdot 0.415$ ${} = 0.811$.
    en: >-
      Entropy is an average: each logarithm weighs as much as its share. With $1/4$ and $3/4$,
      it is $0.25 \cdot 2 + 0.75 \cdot 0.415$ ${} = 0.811$.

- id: trees-children-not-weighted
  skill: information-gain
  title:
    es: Promedia las ramas sin ponderarlas
    en: Averages the branches without weighting them
  feedback:
    es: >-
      Diste la misma importancia a las dos ramas. ¿Reciben los mismos ejemplos?
    en: >-
      You gave the two branches equal importance. Do they get as many examples?
  remedy:
    es: >-
      Cada rama pesa según su tamaño. Con 2 ejemplos de entropía $0$ y 8 de entropía $1$,
      queda $0.2 \cdot 0 + 0.8 \cdot 1 = 0.8$, no $0.5$.
    en: >-
      Each branch weighs as much as its size. With 2 examples of entropy $0$ and 8 of entropy
      $1$, what is left is $0.2 \cdot 0 + 0.8 \cdot 1 = 0.8$, not $0.5$.

- id: trees-remainder-as-gain
  skill: information-gain
  title:
    es: Da la entropía restante como ganancia
    en: Gives the remaining entropy as the gain
  feedback:
    es: >-
      Eso es la duda que queda tras preguntar. Falta compararla con la de antes.
    en: >-
      That is the doubt left after asking. It has yet to be compared with the doubt before.
  remedy:
    es: >-
      La ganancia es una resta: antes menos después. Si había $1$ bit y quedan $0.8$, se ganaron
      $0.2$.
    en: >-
      Gain is a subtraction: before less after. If there was $1$ bit and $0.8$ is left, $0.2$
      was gained.

- id: trees-highest-entropy
  skill: information-gain
  title:
    es: Elige la división que deja más entropía
    en: Chooses the split that leaves most entropy
  feedback:
    es: >-
      Elegiste la opción que deja las ramas más mezcladas. ¿Buscamos más duda, o menos?
    en: >-
      You chose the option that leaves the branches most mixed. Do we want more doubt, or
      less?
  remedy:
    es: >-
      La mejor pregunta deja la **menor** entropía, y por eso tiene la **mayor** ganancia.
      Desde $1$ bit, dejar $0.3$ es mejor que dejar $0.9$.
    en: >-
      The best question leaves the **least** entropy, and so has the **highest** gain. From
      $1$ bit, leaving $0.3$ is better than leaving $0.9$.

- id: trees-split-of-classes
  skill: information-gain
  title:
    es: Calcula la información de la división con las clases
    en: Takes split information from the classes
  feedback:
    es: >-
      Usaste la entropía de las clases. La información de la división mira otro reparto.
    en: >-
      You used the entropy of the classes. Split information looks at another division.
  remedy:
    es: >-
      $S$ solo mira cuántos ejemplos van a cada rama. Dos ramas de 5 tienen $S = 1$, contengan
      lo que contengan.
    en: >-
      $S$ looks only at how many examples go down each branch. Two branches of 5 have $S =
      1$, whatever they hold.

- id: trees-cover-without-errors
  skill: tree-rules
  title:
    es: Deja los errores fuera de la cobertura
    en: Leaves the errors out of the cover
  feedback:
    es: Contaste solo los ejemplos que la regla acierta.
    en: You counted only the examples that the rule gets right.
  remedy:
    es: >-
      Una regla cubre todos los ejemplos que cumplen sus condiciones. Una hoja con 12 de A
      y 3 de B cubre 15, con 3 errores.
    en: >-
      A rule covers every example that meets its conditions. A leaf with 12 of A and 3 of
      B covers 15, with 3 errors.

- id: trees-threshold-goes-right
  skill: tree-rules
  title:
    es: Envía el valor del umbral por la rama mayor
    en: Sends the threshold value down the greater branch
  feedback:
    es: >-
      Un valor coincide con un umbral. Mira cuál de las dos ramas incluye el igual.
    en: >-
      One value is equal to a threshold. See which of the two branches includes equality.
  remedy:
    es: >-
      Las ramas son $x \le t$ y $x > t$. Con umbral $5$, un $5$ va por la primera.
    en: >-
      The branches are $x \le t$ and $x > t$. With a threshold of $5$, a $5$ takes the first.

- id: trees-one-class-as-errors
  skill: tree-rules
  title:
    es: Cuenta una clase entera como errores
    en: Counts a whole class as errors
  feedback:
    es: >-
      Sumaste todos los ejemplos de una clase, pero hay una hoja donde esa clase es la respuesta.
    en: >-
      You added all the examples of one class, but there is a leaf where that class is the
      answer.
  remedy:
    es: >-
      Cada hoja falla con su propia minoría. Una hoja con 10 de A y 2 de B, y otra con 1 de
      A y 8 de B, suman $2 + 1 = 3$ errores.
    en: >-
      Each leaf is wrong about its own minority. A leaf with 10 of A and 2 of B, and another
      with 1 of A and 8 of B, make $2 + 1 = 3$ errors.

- id: trees-prunes-by-training
  skill: tree-rules
  title:
    es: Juzga la poda por el error de entrenamiento
    en: Judges pruning by training error
  feedback:
    es: >-
      Eso mira los errores en el entrenamiento. La poda se ocupa de los que habrá con datos
      nuevos.
    en: >-
      That looks at errors in training. Pruning is about those to come on new data.
  remedy:
    es: >-
      Dividir nunca empeora el entrenamiento, así que con ese criterio no se podaría. Una
      hoja de un ejemplo tiene $0$ errores, pero $U = 0.75$: espera $0.75$.
    en: >-
      Splitting never makes training worse, so by that test nothing would be pruned. A leaf
      of one example has $0$ errors but $U = 0.75$, so it expects $0.75$.

- id: trees-rates-as-errors
  skill: tree-rules
  title:
    es: Suma tasas de error en vez de errores
    en: Adds error rates instead of errors
  feedback:
    es: Usaste las tasas tal cual. ¿A cuántos ejemplos se aplica cada una?
    en: You used the rates as they are. To how many examples does each apply?
  remedy:
    es: >-
      Convierte cada tasa en errores antes de sumar. Una hoja de 10 ejemplos con $U = 0.24$
      espera $2.4$.
    en: >-
      Turn each rate into errors before adding. A leaf of 10 examples with $U = 0.24$ expects
      $2.4$.
