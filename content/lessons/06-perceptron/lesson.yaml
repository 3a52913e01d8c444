id: perceptron
number: 6
title:
  es: El perceptrón
  en: The perceptron
summary:
  es: >-
    Una neurona que corrige sus pesos cuando se equivoca, y aprende así a leer letras.
  en: >-
    A neuron that corrects its weights when it is wrong, and so learns to read letters.
minutes: 60
goals:
  - es: Calcular la salida de un perceptrón, con y sin banda de indecisión.
    en: Work out a perceptron's output, with and without a band of indecision.
  - es: Aplicar la regla de aprendizaje a mano, época por época.
    en: Apply the learning rule by hand, epoch by epoch.
  - es: Explicar cuándo converge y por qué hay infinitas soluciones.
    en: Explain when it converges, and why there are infinitely many solutions.
  - es: Leer un mapa de pesos y distinguir entre converger y generalizar.
    en: Read a weight map, and tell convergence from generalisation.
skills:
  - id: perceptron-output
    title:
      es: Calcular la salida de un perceptrón
      en: Work out a perceptron's output
    requires: [weighted-sum, activation]
  - id: perceptron-update
    title:
      es: Corregir los pesos tras un error
      en: Correct the weights after a mistake
    requires: [perceptron-output, hebb-update]
  - id: perceptron-training
    title:
      es: Entrenar por épocas y saber cuándo parar
      en: Train by epochs and know when to stop
    requires: [perceptron-update]
  - id: perceptron-convergence
    title:
      es: Razonar sobre convergencia y generalización
      en: Reason about convergence and generalisation
    requires: [perceptron-training, separability]
blocks:
  - {id: overview, type: overview}
  - {id: rule, type: principle}
  - id: rule-figure
    type: figure
    beside: rule
    alt:
      es: >-
        Una neurona con tres entradas, sus pesos y un sesgo. Debajo, su salida en función de la
        entrada neta: una escalera que vale −1 a la izquierda de la banda, 0 dentro de ella y
        +1 a la derecha.
      en: >-
        A neuron with three inputs, their weights and a bias. Below it, its output against the
        net input: a staircase that is −1 to the left of the band, 0 within it and +1 to the right.
    picture:
      name: side-by-side
      props:
        least: 480
        pictures:
          - name: neuron
            props: {inputs: 3}
            caption: {es: De las entradas a la salida, en: From inputs to output}
          - name: indecision
            props:
              names:
                - {es: 'no', en: 'no'}
                - {es: no sé, en: not sure}
                - {es: sí, en: 'yes'}
            caption: {es: La función de activación φ, en: The activation function φ}
  - {id: ore, type: case}
  - id: ore-figure
    type: figure
    beside: ore
    alt:
      es: >-
        Dos planos con los cuatro tipos de roca. Antes de la corrección, la frontera es casi vertical
        y deja el mineral y la barita del lado aceptado. Después, se ha inclinado y solo deja
        de ese lado el mineral.
      en: >-
        Two planes with the four kinds of rock. Before the correction the boundary is nearly upright,
        with both ore and barite on the accepted side. Afterwards it has tilted, and only the
        ore is on that side.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: plane
            props:
              x: [-2, 2]
              y: [-2, 2]
              names:
                - {es: 'x₁: densa', en: 'x₁: dense'}
                - {es: 'x₂: conductora', en: 'x₂: conducts'}
              points:
                - {x: 1, y: 1, class: 1, label: {es: mineral, en: ore}}
                - {x: 1, y: -1, class: -1, label: {es: barita, en: barite}}
                - {x: -1, y: 1, class: -1}
                - {x: -1, y: -1, class: -1}
              classes:
                '1': {es: al molino, en: to the mill}
                '-1': {es: descartar, en: dump}
              lines:
                - {weights: [1, 0.2], bias: -0.3, shade: firing}
            caption: {es: Antes del error, en: Before the mistake}
          - name: plane
            props:
              x: [-2, 2]
              y: [-2, 2]
              names:
                - {es: 'x₁: densa', en: 'x₁: dense'}
                - {es: 'x₂: conductora', en: 'x₂: conducts'}
              points:
                - {x: 1, y: 1, class: 1, label: {es: mineral, en: ore}}
                - {x: 1, y: -1, class: -1, label: {es: barita, en: barite}}
                - {x: -1, y: 1, class: -1}
                - {x: -1, y: -1, class: -1}
              classes:
                '1': {es: al molino, en: to the mill}
                '-1': {es: descartar, en: dump}
              lines:
                - {weights: [0.75, 0.45], bias: -0.55, shade: firing}
                - {weights: [1, 0.2], bias: -0.3, dashed: true}
            caption: {es: Tras una corrección, en: After one correction}
  - {id: pump, type: worked}
  - id: pump-figure
    type: figure
    beside: pump
    alt:
      es: >-
        Tres planos con los cuatro ejemplos. Tras el primero, la frontera es diagonal y deja tres
        puntos del lado de encender. Tras el segundo, es horizontal y deja dos. Tras el tercero,
        vuelve a ser diagonal y deja solo el punto (1; −1).
      en: >-
        Three planes with the four examples. After the first, the boundary is diagonal, with three
        points on the side that runs the pump. After the second it is level, with two. After the
        third it is diagonal again, with only the point (1, −1).
    picture:
      name: side-by-side
      props:
        least: 190
        pictures:
          - name: plane
            props:
              x: [-2, 2]
              y: [-2, 2]
              names:
                - {es: 'x₁: tanque bajo', en: 'x₁: tank low'}
                - {es: 'x₂: pozo seco', en: 'x₂: well dry'}
              points:
                - {x: 1, y: -1, class: 1}
                - {x: 1, y: 1, class: -1}
                - {x: -1, y: -1, class: -1}
                - {x: -1, y: 1, class: -1}
              classes:
                '1': {es: encender, en: run}
                '-1': {es: no encender, en: do not run}
              lines:
                - {weights: [1, -1], bias: 1, shade: firing}
            caption: {es: Tras el ejemplo 1, en: After example 1}
          - name: plane
            props:
              x: [-2, 2]
              y: [-2, 2]
              names:
                - {es: 'x₁: tanque bajo', en: 'x₁: tank low'}
                - {es: 'x₂: pozo seco', en: 'x₂: well dry'}
              points:
                - {x: 1, y: -1, class: 1}
                - {x: 1, y: 1, class: -1}
                - {x: -1, y: -1, class: -1}
                - {x: -1, y: 1, class: -1}
              classes:
                '1': {es: encender, en: run}
                '-1': {es: no encender, en: do not run}
              lines:
                - {weights: [0, -2], bias: 0, shade: firing}
            caption: {es: Tras el ejemplo 2, en: After example 2}
          - name: plane
            props:
              x: [-2, 2]
              y: [-2, 2]
              names:
                - {es: 'x₁: tanque bajo', en: 'x₁: tank low'}
                - {es: 'x₂: pozo seco', en: 'x₂: well dry'}
              points:
                - {x: 1, y: -1, class: 1}
                - {x: 1, y: 1, class: -1}
                - {x: -1, y: -1, class: -1}
                - {x: -1, y: 1, class: -1}
              classes:
                '1': {es: encender, en: run}
                '-1': {es: no encender, en: do not run}
              lines:
                - {weights: [1, -1], bias: -1, shade: firing}
            caption: {es: Tras el ejemplo 3, en: After example 3}
  - {id: convergence, type: principle}
  - id: convergence-figure
    type: figure
    beside: convergence
    alt:
      es: >-
        En un plano, tres rectas distintas separan los mismos dos grupos de puntos; un punto nuevo,
        entre los grupos, queda a un lado u otro según la recta. En el otro plano, los cuatro
        puntos de XOR tienen cada clase en esquinas opuestas.
      en: >-
        In one plane, three different lines separate the same two groups of points; a new point
        between the groups falls on one side or the other, depending on the line. In the other
        plane, XOR's four points have each class at opposite corners.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: plane
            props:
              x: [-2, 2]
              y: [-2, 2]
              points:
                - {x: 1, y: 1, class: 1}
                - {x: 1.5, y: 0.4, class: 1}
                - {x: 0.5, y: 1.5, class: 1}
                - {x: -1, y: -1, class: -1}
                - {x: -1.5, y: -0.3, class: -1}
                - {x: -0.4, y: -1.4, class: -1}
                - {x: 0.7, y: -0.5, class: new, label: {es: '?', en: '?'}}
              classes:
                '1': {es: sí, en: 'yes'}
                '-1': {es: 'no', en: 'no'}
                new: {es: nuevo, en: new}
              lines:
                - {weights: [1, 1], bias: -1.1}
                - {weights: [1, 0.2], bias: 0}
                - {weights: [0.3, 1], bias: -0.2}
            caption: {es: 'Separable: infinitas soluciones', en: 'Separable: infinitely many solutions'}
          - name: plane
            props:
              x: [-2, 2]
              y: [-2, 2]
              points:
                - {x: 1, y: -1, class: 1}
                - {x: -1, y: 1, class: 1}
                - {x: 1, y: 1, class: -1}
                - {x: -1, y: -1, class: -1}
              classes:
                '1': {es: sí, en: 'yes'}
                '-1': {es: 'no', en: 'no'}
              lines:
                - {weights: [1, 1], bias: 1, dashed: true, shade: firing}
            caption: {es: 'XOR: ninguna', en: 'XOR: none'}
  - {id: letters, type: case}
  - id: letters-figure
    type: figure
    beside: letters
    alt:
      es: >-
        Las letras A, B, C, D, E, J y K en cuadrículas de 7 por 9, en tres tipografías: fina,
        gruesa y pequeña.
      en: >-
        The letters A, B, C, D, E, J and K on grids of 7 by 9, in three fonts: thin, bold and
        small.
    picture:
      name: pixels
      props: {size: 64}
    runs:
      small: {kind: perceptron, letters: 7x9}
  - id: errors-figure
    type: figure
    beside: letters
    alt:
      es: 'Curva de ejemplos fallados por época: 20, 12, 6 y 0.'
      en: 'A curve of examples wrong in each epoch: 20, 12, 6 and 0.'
    picture:
      name: curves
      props:
        series:
          - {y: errors, label: {es: Errores, en: Mistakes}}
        names:
          - {es: Época, en: Epoch}
          - {es: Errores, en: Mistakes}
        height: 200
    runs:
      small: {kind: perceptron, letters: 7x9}
  - {id: maps, type: principle}
  - id: maps-figure
    type: figure
    beside: maps
    alt:
      es: >-
        Mapas de pesos de las unidades X, O e I. Desde cero se ven aspas, anillos y barras sobre
        un fondo liso. Desde pesos al azar, los tres mapas parecen ruido.
      en: >-
        Weight maps of the X, O and I units. From zero they show crosses, rings and bars on a
        plain ground. From random weights, all three maps look like noise.
    picture:
      name: side-by-side
      props:
        least: 480
        pictures:
          - name: pixels
            props: {run: zero, only: [0, 1, 2, 3, 4, 5], across: 6}
            caption: {es: Seis de los 18 ejemplos, en: Six of the 18 examples}
          - name: weight-maps
            props: {run: zero}
            caption: {es: Desde cero, en: From zero}
          - name: weight-maps
            props: {run: random}
            caption: {es: Desde pesos al azar, en: From random weights}
    runs:
      zero: {kind: perceptron, letters: 56x72, learning_rate: 0.01, noise: 0.2}
      random: {kind: perceptron, letters: 56x72, learning_rate: 0.01, noise: 0.2, start: random}
  - id: bearing
    type: dialogue
    turns:
      - id: aim
        ask:
          es: >-
            Si esta noche llega la misma lectura, la alarma debe sonar. ¿Qué queremos que le pase
            a $v$?
          en: >-
            If the same reading comes tonight, the alarm must sound. What do we want to happen
            to $v$?
        replies:
          - text:
              es: Que llegue a cero, para que no haya error.
              en: It should reach zero, so that there is no error.
            response:
              es: Veamos si con cero alcanza.
              en: Let's see whether zero is enough.
            next: aim-check
          - text:
              es: Que suba hasta ser positiva.
              en: It should rise above zero.
            response:
              es: Eso es. La lectura no está en nuestras manos, pero los pesos y el sesgo, sí.
              en: Right. The reading is out of our hands, but the weights and the bias are not.
            next: weights
          - text:
              es: Que se aleje más de cero, con el mismo signo.
              en: It should move further from zero, keeping its sign.
            response:
              es: Eso haría más firme su respuesta. Veamos cuál.
              en: That would make its answer firmer. Let's see which answer.
            next: aim-check
      - id: aim-check
        ask:
          es: >-
            La alarma suena solo si $v > 0$. ¿Con cuál de estos valores habría sonado anoche?
          en: >-
            The alarm sounds only if $v > 0$. Which of these would have set it off last night?
        replies:
          - text:
              es: $v = -2$
              en: $v = -2$
            response:
              es: Es más grande en magnitud, pero sigue siendo un «no».
              en: It is larger in size, but it is still a no.
            next: aim-check
          - text:
              es: $v = 0$
              en: $v = 0$
            response:
              es: 'Cero no es mayor que cero: la neurona se queda sin decidir.'
              en: 'Zero is not above zero: the neuron is left undecided.'
            next: aim-check
          - text:
              es: $v = 0.1$
              en: $v = 0.1$
            response:
              es: 'Sí. Lo que cuenta es el signo: hay que subir $v$ hasta pasar de cero.'
              en: 'Yes. The sign is what counts: $v$ has to rise past zero.'
            next: weights
      - id: weights
        ask:
          es: >-
            La lectura es $x_1 = +1$, $x_2 = -1$. ¿Cómo mueves los pesos para que ambos ayuden
            a subir $v$?
          en: >-
            The reading is $x_1 = +1$, $x_2 = -1$. How do you move the weights so that both help
            to raise $v$?
        replies:
          - text:
              es: Subo los dos pesos por igual.
              en: Raise both weights equally.
            response:
              es: Parece lo natural. Pongámoslo a prueba con $w_2$.
              en: That seems natural. Let's try it on $w_2$.
            next: weights-check
          - text:
              es: Subo $w_1$ y dejo $w_2$, que no influyó.
              en: Raise $w_1$ and leave $w_2$, which played no part.
            response:
              es: Comprobemos si de verdad no influye.
              en: Let's check whether it really plays no part.
            next: weights-check
          - text:
              es: Subo $w_1$ y bajo $w_2$.
              en: Raise $w_1$ and lower $w_2$.
            response:
              es: 'Exacto: cada peso se mueve según el signo de su entrada.'
              en: 'Exactly: each weight moves with the sign of its input.'
            next: other-way
      - id: weights-check
        ask:
          es: >-
            El segundo término es $w_2 x_2 = 0.8 \cdot (-1) = -0.8$. Si subes $w_2$ a $0.9$, ¿qué
            le pasa a $v$?
          en: >-
            The second term is $w_2 x_2 = 0.8 \cdot (-1) = -0.8$. If you raise $w_2$ to $0.9$,
            what happens to $v$?
        replies:
          - text:
              es: Baja $0.1$.
              en: It falls by $0.1$.
            response:
              es: >-
                Sí, lo contrario de lo que buscamos. Para subir $v$, hay que subir $w_1$ y **bajar**
                $w_2$: cada peso sigue el signo de su entrada.
              en: >-
                Yes, the opposite of what we want. To raise $v$, raise $w_1$ and **lower** $w_2$:
                each weight follows the sign of its input.
            next: other-way
          - text:
              es: Sube $0.1$.
              en: It rises by $0.1$.
            response:
              es: El término pasa de $-0.8$ a $-0.9$. ¿Cuál de los dos es mayor?
              en: The term goes from $-0.8$ to $-0.9$. Which is the greater?
            next: weights-check
          - text:
              es: No cambia.
              en: It does not change.
            response:
              es: No cambiaría si la entrada fuera $0$. Calcula $0.9 \cdot (-1)$.
              en: That would be so if the input were $0$. Work out $0.9 \cdot (-1)$.
            next: weights-check
      - id: other-way
        ask:
          es: >-
            Con una falsa alarma habría que hacer lo contrario. Llamemos $d$ a la salida deseada
            ($+1$ si debe sonar, $-1$ si no) y $\eta$ al tamaño del paso. ¿Qué cambio de $w_i$
            sirve para los dos errores?
          en: >-
            A false alarm would call for the opposite. Write $d$ for the desired output ($+1$
            to sound, $-1$ not to) and $\eta$ for the size of a step. Which change to $w_i$ handles
            both mistakes?
        replies:
          - text:
              es: $\eta\, x_i$
              en: $\eta\, x_i$
            response:
              es: Sirve para el error de anoche. Probémoslo con el otro.
              en: That handles last night's mistake. Let's try it on the other.
            next: other-way-check
          - text:
              es: $\eta\, d\, x_i$
              en: $\eta\, d\, x_i$
            response:
              es: >-
                Sí: $d$ dice hacia dónde debe ir $v$, y $x_i$, cómo lograrlo con ese peso. El
                sesgo, cuya entrada es siempre $1$, cambia en $\eta\, d$.
              en: >-
                Yes: $d$ says where $v$ must go, and $x_i$ how that weight can take it there.
                The bias, whose input is always $1$, changes by $\eta\, d$.
            next: when-right
          - text:
              es: $\eta\, d$
              en: $\eta\, d$
            response:
              es: Eso mueve todos los pesos hacia el mismo lado. Probémoslo.
              en: That moves every weight the same way. Let's try it.
            next: other-way-check
      - id: other-way-check
        ask:
          es: >-
            Falsa alarma: $d = -1$, y $v$ debe bajar. Toma un peso con entrada $x_i = -1$. Tanto
            $\eta\, x_i$ como $\eta\, d$ lo harían bajar. ¿Qué le pasaría entonces a $v$?
          en: >-
            A false alarm: $d = -1$, and $v$ must fall. Take a weight whose input is $x_i = -1$.
            Both $\eta\, x_i$ and $\eta\, d$ would lower it. What would that do to $v$?
        replies:
          - text:
              es: Bajaría, como queremos.
              en: It would fall, as we want.
            response:
              es: >-
                Prueba con números: si el peso pasa de $0.8$ a $0.7$, su término pasa de $-0.8$
                a $-0.7$.
              en: >-
                Try some numbers: if the weight goes from $0.8$ to $0.7$, its term goes from $-0.8$
                to $-0.7$.
            next: other-way-check
          - text:
              es: Subiría todavía más.
              en: It would rise further.
            response:
              es: >-
                Así es. Hacen falta los dos signos: el cambio es $\eta\, d\, x_i$. El sesgo, cuya
                entrada es siempre $1$, cambia en $\eta\, d$.
              en: >-
                It would. We need both signs: the change is $\eta\, d\, x_i$. The bias, whose
                input is always $1$, changes by $\eta\, d$.
            next: when-right
      - id: when-right
        ask:
          es: >-
            Con $\eta = 0.1$, dos correcciones llevan $v$ de $-0.5$ a $-0.2$ y luego a $0.1$:
            ya suena. Si esa lectura aparece de nuevo y la alarma acierta, ¿qué hacemos?
          en: >-
            At $\eta = 0.1$, two corrections take $v$ from $-0.5$ to $-0.2$ and then to $0.1$:
            now it sounds. If that reading comes again and the alarm is right, what should we
            do?
        replies:
          - text:
              es: Dejar los pesos como están.
              en: Leave the weights alone.
            response:
              es: >-
                Sí. Si solo aprende de los errores, lo frecuente no aplasta a lo raro, y el entrenamiento
                puede terminar.
              en: >-
                Yes. If it learns only from mistakes, common cases do not swamp rare ones, and
                training can come to an end.
            next: stop
          - text:
              es: Sumar otro paso, para reforzar el acierto.
              en: Add another step, to reinforce the success.
            response:
              es: Es la idea de Hebb. Veamos adónde lleva.
              en: That is Hebb's idea. Let's see where it leads.
            next: when-right-check
      - id: when-right-check
        ask:
          es: >-
            Supón que reforzamos cada acierto. La lectura normal, $(-1;\ {-1})$ con $d = -1$,
            llega mil veces al día, y cada vez suma $0.1$ a los dos pesos y se lo resta al sesgo.
            Para la lectura de anoche, eso baja $v$ en $0.1$ cada vez. ¿Qué pasa al final del
            día?
          en: >-
            Suppose that we reinforce every success. The normal reading, $(-1,\ {-1})$ with $d
            = -1$, comes a thousand times a day, each time adding $0.1$ to both weights and taking
            it from the bias. For last night's reading, that lowers $v$ by $0.1$ each time. Where
            are we by evening?
        replies:
          - text:
              es: La alarma es más segura en todos los casos.
              en: The alarm is more reliable in every case.
            response:
              es: Para la lectura de anoche, $v$ valía $0.1$. Réstale mil veces $0.1$.
              en: For last night's reading, $v$ stood at $0.1$. Take away $0.1$ a thousand times.
            next: when-right-check
          - text:
              es: Ha olvidado la lección de anoche.
              en: It has forgotten last night's lesson.
            response:
              es: Sí, y por insistir en algo que ya sabía. Mejor corregir solo cuando se equivoca.
              en: >-
                Yes, and all for rehearsing what it already knew. Better to correct only when
                it is wrong.
            next: stop
      - id: stop
        ask:
          es: >-
            Recorremos un historial de 50 lecturas, corrigiendo cada error. ¿Cuándo podemos parar?
          en: We go through a log of 50 readings, correcting each mistake. When can we stop?
        replies:
          - text:
              es: 'Al llegar a la última: todos los errores se corrigieron.'
              en: 'At the last one: every mistake has been corrected.'
            response:
              es: Cada uno se corrigió en su momento. ¿Seguirá corregido?
              en: Each was corrected at the time. Does it stay corrected?
            next: stop-check
          - text:
              es: Tras una pasada completa sin errores.
              en: After a full pass with no mistakes.
            response:
              es: >-
                Sí: solo entonces unos mismos pesos han acertado las 50. A cada pasada se la llama
                época.
              en: >-
                Yes: only then has one set of weights got all 50 right. Each pass is called an
                epoch.
            next: always
          - text:
              es: En cuanto acierte diez seguidas.
              en: As soon as it gets ten in a row.
            response:
              es: Quedarían otras cuarenta. ¿Podemos fiarnos de que antes salieran bien?
              en: That leaves forty more. Can we rely on their having been right before?
            next: stop-check
      - id: stop-check
        ask:
          es: >-
            La lectura $(-1;\ 1)$ debe sonar, y al principio sonaba: $v = 0.7$. Cada corrección
            por la lectura de anoche le resta $0.1$. Si hubieran hecho falta ocho, ¿qué habría
            pasado?
          en: >-
            The reading $(-1,\ 1)$ should sound the alarm, and at first it did: $v = 0.7$. Each
            correction for last night's reading takes $0.1$ from that. Had we needed eight, what
            would have happened?
        replies:
          - text:
              es: Habría dejado de sonar.
              en: It would have stopped sounding.
            response:
              es: >-
                Sí: arreglar un caso puede romper otro. Solo podemos parar tras una pasada completa,
                una época, sin errores.
              en: >-
                Yes: mending one case can break another. We can stop only after a full pass, an
                epoch, with no mistakes.
            next: always
          - text:
              es: 'Nada: ese caso ya estaba aprendido.'
              en: 'Nothing: that case was already learnt.'
            response:
              es: La neurona no guarda casos, solo tres números. Calcula $0.7 - 0.8$.
              en: The neuron stores no cases, only three numbers. Work out $0.7 - 0.8$.
            next: stop-check
      - id: always
        ask:
          es: >-
            Última pregunta. Con paciencia, ¿llegará esa época sin errores, sea cual sea el historial?
          en: >-
            One last question. Given patience, will that clean epoch come, whatever the log holds?
        replies:
          - text:
              es: Sí, porque cada corrección mejora un poco las cosas.
              en: Yes, since every correction improves things a little.
            response:
              es: Mejora el caso que corrige. Miremos un historial difícil.
              en: It improves the case that it corrects. Let's look at an awkward log.
            next: always-check
          - text:
              es: Sí, siempre que el paso sea lo bastante pequeño.
              en: Yes, so long as the step is small enough.
            response:
              es: Miremos un historial difícil, con el paso que quieras.
              en: Let's look at an awkward log, with any step you like.
            next: always-check
          - text:
              es: Solo si una recta separa los casos.
              en: Only if a line separates the cases.
            response:
              es: >-
                Exacto, y si esa recta existe, el éxito está garantizado. Acabas de construir
                el perceptrón de Rosenblatt.
              en: >-
                Exactly, and if there is such a line, success is guaranteed. You have just built
                Rosenblatt's perceptron.
      - id: always-check
        ask:
          es: >-
            En el historial, la lectura $(1;\ {-1})$ aparece dos veces: una terminó en avería
            ($d = +1$) y la otra no ($d = -1$). ¿Qué pesos aciertan las dos?
          en: >-
            The log has the reading $(1,\ {-1})$ twice: once it ended in a failure ($d = +1$)
            and once it did not ($d = -1$). Which weights get both right?
        replies:
          - text:
              es: Los que den $v = 0$, a medio camino.
              en: Those that give $v = 0$, halfway between.
            response:
              es: Con $v = 0$ no decide, así que falla las dos.
              en: At $v = 0$ it is undecided, and so gets both wrong.
            next: always-check
          - text:
              es: 'No los hay: a igual lectura, igual $v$.'
              en: 'None: the same reading gives the same $v$.'
            response:
              es: >-
                Eso es. La regla termina si, y solo si, una recta separa los «sí» de los «no».
                Acabas de construir el perceptrón de Rosenblatt, y ya conoces su límite.
              en: >-
                That's it. The rule finishes if, and only if, a line separates the yeses from
                the noes. You have just built Rosenblatt's perceptron, and found its limit.
  - id: lab-letters
    type: lab
    lab: perceptron
    preset: {kind: perceptron, letters: 7x9, learning_rate: 0.01}
    predict:
      ask:
        es: >-
          Con $\eta = 1$, aprenden las 21 imágenes en cuatro épocas. Aquí usaremos $\eta = 0.01$:
          pasos cien veces menores. ¿Cuántas épocas harán falta?
        en: >-
          At $\eta = 1$ they learn the 21 images in four epochs. Here we use $\eta = 0.01$, so
          the steps are a hundredth of the size. How many epochs will it take?
      options:
        - text:
            es: Unas cuatrocientas.
            en: About four hundred.
          response:
            es: >-
              Son las mismas cuatro. Al partir de cero, los pesos también quedan cien veces menores,
              y la respuesta solo depende del signo de la suma.
            en: >-
              It takes the same four. From a zero start the weights come out a hundredth of the
              size too, and the answer depends only on the sign of the sum.
        - text:
            es: Las mismas cuatro.
            en: The same four.
          response:
            es: >-
              Así es, y con los mismos errores: 20, 12, 6 y 0. Al partir de cero, la tasa cambia
              la escala de los pesos, pero ningún signo.
            en: >-
              Yes, and with the same mistakes: 20, 12, 6 and 0. From a zero start, the rate changes
              the scale of the weights but no sign.
        - text:
            es: Algunas más, quizá diez o veinte.
            en: A few more, perhaps ten or twenty.
          response:
            es: >-
              Ni una más. Prueba otras tasas y mira los mapas: al partir de cero, solo cambian
              los números de la escala.
            en: >-
              Not one more. Try other rates and watch the maps: from a zero start, only the numbers
              on the scale change.
    goal:
      text:
        es: >-
          Entrena primero sin cambiar nada. Después, haz que fracase. Añade letras tuyas de modo
          que pasen 100 épocas, o más, y siga cometiendo errores. Mantén el inicio en cero y la
          banda en 0, y no bajes la tasa.
        en: >-
          First train it as it stands. Then make it fail. Add letters of your own so that it is
          still making mistakes after 100 epochs or more. Keep the zero start and the band at
          0, and do not lower the rate.
      hint:
        es: >-
          Un garabato raro no sirve: cuanto más distinto, más fácil es separarlo. ¿Qué par de
          ejemplos no podría distinguir nadie? Puedes dibujar los dos.
        en: >-
          An odd scribble will not do: the more it differs, the easier it is to separate. What
          pair of examples could nobody tell apart? You may draw both.
      conditions:
        - {value: spec.letters, equals: 7x9}
        - {value: spec.start, equals: zero}
        - {value: spec.learning_rate, at_least: 0.01}
        - {value: spec.band, at_most: 0}
        - {value: summary.steps, at_least: 100}
        - {value: status, equals: out_of_steps}
      solution:
        drawn:
          - label: Z
            pixels: ..###...#...#.#.....##.....##.....#########.....##.....##.....#
    explain:
      es: >-
        ¿Por qué tus ejemplos le impiden terminar? ¿Ayudaría darle más épocas? ¿Y cambiar un solo
        píxel?
      en: >-
        Why do your examples keep it from finishing? Would more epochs help? Would changing a
        single pixel?
    explanation:
      es: |-
        El camino más corto es dar dos etiquetas a un mismo dibujo. Una unidad tendría que producir $v > 0$ y $v < 0$ con la misma entrada, así que cada corrección deshace la anterior, por muchas épocas que pasen. Los ejemplos ya no son linealmente separables.

        Un solo píxel de diferencia puede bastar para que converja: ese píxel gana peso hasta decidir él solo. Pero una solución así es frágil, porque una mancha en ese punto cambia la respuesta. Con datos reales, una etiqueta mal puesta puede causar cualquiera de los dos problemas.
      en: |-
        The shortest way is to give one drawing two labels. A unit would have to produce both $v > 0$ and $v < 0$ from the same input, so each correction undoes the last, however many epochs go by. The examples are no longer linearly separable.

        A difference of one pixel can be enough for it to converge: that pixel gains weight until it decides alone. But such a solution is fragile, since a smudge on that spot changes the answer. With real data, one wrong label can cause either problem.
  - id: lab-maps
    type: lab
    lab: perceptron
    preset: {kind: perceptron, letters: 56x72, start: random, learning_rate: 0.001, noise: 0.2}
    predict:
      ask:
        es: ¿Qué crees que pasará?
        en: What do you expect to happen?
      options:
        - text:
            es: No llegará a aprender las 18 imágenes.
            en: It will never learn the 18 images.
          response:
            es: >-
              Con $\eta = 0.001$ las aprende, en 15 épocas: son separables, y con eso basta para
              cualquier tasa. Lo que falla es la prueba con ruido: solo acierta el 25 %.
            en: >-
              At $\eta = 0.001$ it learns them, in 15 epochs: they are separable, and that is
              enough at any rate. What fails is the test with noise, where it gets only 25%.
        - text:
            es: Las aprenderá, y reconocerá casi todas las copias con ruido.
            en: It will learn them, and recognise nearly all the noisy copies.
          response:
            es: >-
              Con $\eta = 0.001$ las aprende, pero solo reconoce el 25 % de las copias. Mira los
              mapas: ¿ves alguna letra?
            en: >-
              At $\eta = 0.001$ it learns them, but recognises only 25% of the copies. Look at
              the maps: can you see any letters?
        - text:
            es: Las aprenderá, pero fallará con la mayoría de las copias.
            en: It will learn them, but get most of the copies wrong.
          response:
            es: >-
              Así es: con $\eta = 0.001$, 100 % en el entrenamiento y 25 % con ruido. Mira los
              mapas para buscar la causa.
            en: >-
              Yes: at $\eta = 0.001$, 100% in training and 25% with noise. Look at the maps for
              the cause.
    goal:
      text:
        es: >-
          Entrena primero sin cambiar nada. Después, consigue al menos un 90 % de aciertos en
          las copias con ruido. Conserva las letras de 56×72, el inicio al azar y un ruido del
          20 % o más.
        en: >-
          First train it as it stands. Then get at least 90% of the noisy copies right. Keep the
          56×72 letters, the random start and noise of 20% or more.
      hint:
        es: >-
          Más épocas no cambian nada: ya no hay errores que corregir. Cada peso es su valor inicial
          más las correcciones. ¿Cómo haces que las correcciones pesen más que el azar del inicio?
        en: >-
          More epochs change nothing, as there are no mistakes left to correct. Each weight is
          its starting value plus the corrections. How can you make the corrections outweigh the
          random start?
      conditions:
        - {value: spec.letters, equals: 56x72}
        - {value: spec.start, equals: random}
        - {value: spec.noise, at_least: 0.2}
        - {value: summary.noisy_hits, at_least: 0.9}
      solution: {learning_rate: 1}
    explain:
      es: >-
        La primera red y la tuya aciertan todo el entrenamiento. Compara sus mapas de pesos y
        explica por qué solo una soporta el ruido.
      en: >-
        The first network and yours are both perfect in training. Compare their weight maps, and
        explain why only one of them stands up to noise.
    explanation:
      es: |-
        Cada peso es su valor inicial más las imágenes sumadas y restadas, multiplicadas por $\eta$. Con $\eta = 0.001$, el entrenamiento se detiene en cuanto las correcciones inclinan los 18 ejemplos al lado correcto. Los pesos siguen siendo casi puro azar, y al invertir píxeles ese azar decide la respuesta.

        Con $\eta = 1$, una sola corrección ya es tan grande como el mayor peso inicial. Los mapas muestran trazos, miles de píxeles votan de acuerdo e invertir una quinta parte de los votos rara vez cambia el resultado: acierta el 98 %. Lo que importa es el tamaño de $\eta$ **frente al de los pesos iniciales**. Compruébalo: desde cero, $\eta = 0.001$ también da el 98 %.
      en: |-
        Each weight is its starting value plus the images added and subtracted, times $\eta$. At $\eta = 0.001$, training stops as soon as the corrections tip the 18 examples to the right side. The weights are still almost pure chance, and once pixels are inverted, chance decides the answer.

        At $\eta = 1$, a single correction is as large as the largest starting weight. The maps show strokes, thousands of pixels vote together, and reversing a fifth of the votes seldom changes the result: it gets 98%. What matters is the size of $\eta$ **beside that of the starting weights**. Check for yourself: from zero, $\eta = 0.001$ also gives 98%.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
