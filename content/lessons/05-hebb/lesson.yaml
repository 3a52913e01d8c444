id: hebb
number: 5
title:
  es: El aprendizaje y la regla de Hebb
  en: Learning, and Hebb’s rule
summary:
  es: >-
    Deja que la experiencia elija los pesos: una regla de tres factores explica al perro de Pavlov
    y aprende compuertas.
  en: >-
    Let experience choose the weights: a rule with three factors explains Pavlov’s dog and learns
    gates.
minutes: 50
goals:
  - es: >-
      Distinguir el aprendizaje supervisado, el no supervisado y el aprendizaje por refuerzo.
    en: Tell supervised, unsupervised and reinforcement learning apart.
  - es: Aplicar $\Delta w = \eta\, x\, y$, y enseñar con ella una compuerta.
    en: Apply $\Delta w = \eta\, x\, y$, and teach a gate with it.
  - es: >-
      Explicar el condicionamiento de Pavlov con la regla de Hebb, y decir qué deja sin explicar.
    en: Explain Pavlov’s conditioning by Hebb’s rule, and say what it leaves unexplained.
skills:
  - id: learning-paradigms
    title: {es: Tipos de aprendizaje, en: Kinds of learning}
    requires: []
  - id: hebb-update
    title: {es: La regla de Hebb, en: Hebb’s rule}
    requires: [weighted-sum, learning-paradigms]
  - id: hebb-association
    title: {es: Aprender por asociación, en: Learning by association}
    requires: [hebb-update, threshold-unit]
blocks:
  - {id: overview, type: overview}
  - {id: paradigms, type: principle}
  - id: paradigms-figure
    type: figure
    beside: paradigms
    alt:
      es: >-
        Los mismos diez puntos, dos veces. A la izquierda cada uno lleva su clase y una recta
        los separa. A la derecha son todos iguales, pero se ven dos grupos.
      en: >-
        The same ten points, twice. On the left each has its class, and a line separates them.
        On the right they all look alike, yet two groups can be seen.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: plane
            caption: {es: Supervisado, en: Supervised}
            props:
              x: [0, 10]
              names:
                - {es: Vibración, en: Vibration}
                - {es: Temperatura, en: Temperature}
              points:
                - {x: 1.5, y: 3, class: 0}
                - {x: 2.5, y: 1.5, class: 0}
                - {x: 2.5, y: 4, class: 0}
                - {x: 3.5, y: 2.5, class: 0}
                - {x: 4, y: 4, class: 0}
                - {x: 6.5, y: 6.5, class: 1}
                - {x: 7, y: 8.5, class: 1}
                - {x: 7.5, y: 5.5, class: 1}
                - {x: 8, y: 7.5, class: 1}
                - {x: 9, y: 6.5, class: 1}
              classes:
                '0': {es: Sano, en: Healthy}
                '1': {es: Averiado, en: Faulty}
              lines: [{weights: [1, 1], bias: -10.5}]
          - name: plane
            caption: {es: No supervisado, en: Unsupervised}
            props:
              x: [0, 10]
              names:
                - {es: Vibración, en: Vibration}
                - {es: Temperatura, en: Temperature}
              points:
                - {x: 1.5, y: 3, class: motor}
                - {x: 2.5, y: 1.5, class: motor}
                - {x: 2.5, y: 4, class: motor}
                - {x: 3.5, y: 2.5, class: motor}
                - {x: 4, y: 4, class: motor}
                - {x: 6.5, y: 6.5, class: motor}
                - {x: 7, y: 8.5, class: motor}
                - {x: 7.5, y: 5.5, class: motor}
                - {x: 8, y: 7.5, class: motor}
                - {x: 9, y: 6.5, class: motor}
  - {id: rule, type: principle}
  - id: rule-figure
    type: figure
    beside: rule
    alt:
      es: >-
        Dos planos con las cuatro filas de AND. Con señales bipolares, la recta aprendida aparta
        el único punto positivo. Con señales binarias, los cuatro puntos quedan del lado que dispara.
      en: >-
        Two planes with the four rows of AND. With bipolar signals, the learned line cuts off
        the one positive point. With binary signals, all four points lie on the side that fires.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: plane
            caption: {es: 'Bipolar: 4 aciertos', en: 'Bipolar: 4 right'}
            props:
              x: [-2, 2]
              points:
                - {x: -1, y: -1, class: -1}
                - {x: -1, y: 1, class: -1}
                - {x: 1, y: -1, class: -1}
                - {x: 1, y: 1, class: 1}
              lines:
                - weights: ['@bipolar.model.weights.0', '@bipolar.model.weights.1']
                  bias: '@bipolar.model.weights.2'
                  shade: true
          - name: plane
            caption: {es: 'Binaria: 1 acierto', en: 'Binary: 1 right'}
            props:
              x: [-2, 2]
              points:
                - {x: 0, y: 0, class: 0}
                - {x: 0, y: 1, class: 0}
                - {x: 1, y: 0, class: 0}
                - {x: 1, y: 1, class: 1}
              lines:
                - weights: ['@binary.model.weights.0', '@binary.model.weights.1']
                  bias: '@binary.model.weights.2'
                  shade: true
    runs:
      bipolar: {kind: hebb, gate: and, learning_rate: 1}
      binary: {kind: hebb, gate: and, learning_rate: 1, bipolar: false}
  - {id: association, type: principle}
  - id: association-figure
    type: figure
    beside: association
    alt:
      es: >-
        Los dos pesos durante ocho ensayos. El de la campana sigue en 0 tras el primero, sube
        hasta el umbral de 1 en el quinto y continúa hasta 1,75. El de la comida sube de 1 a 2
        y se detiene.
      en: >-
        The two weights over eight trials. The bell’s is still 0 after the first, climbs to the
        threshold of 1 at the fifth, and carries on to 1.75. The food’s rises from 1 to 2 and
        stops.
    picture: {name: conditioning}
    runs:
      dog:
        kind: hebb
        task: conditioning
        trials: [bell, both, both, both, both, bell, bell, bell]
  - {id: conveyor, type: case}
  - id: conveyor-figure
    type: figure
    beside: conveyor
    alt:
      es: >-
        Dos copias de una unidad de umbral 1. Al principio, el atasco pesa 1 y el chirrido y la
        puerta pesan 0. Al final, el atasco pesa 2, el chirrido 1 y la puerta 0,2, y el chirrido
        solo la hace disparar.
      en: >-
        Two copies of a unit with threshold 1. At first the jam weighs 1, and the squeal and the
        door 0. At the end the jam weighs 2, the squeal 1 and the door 0.2, and the squeal alone
        makes it fire.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: network
            caption: {es: Al instalarla, en: When installed}
            props:
              layers:
                - - {label: {es: atasco, en: jam}, value: 0}
                  - {label: {es: chirrido, en: squeal}, value: 1, lit: true}
                  - {label: {es: puerta, en: door}, value: 0}
                - [{label: y, value: 0, threshold: 1, lit: false}]
              weights: [[[1, 0, 0]]]
          - name: network
            caption: {es: Tras cinco atascos, en: After five jams}
            props:
              layers:
                - - {label: {es: atasco, en: jam}, value: 0}
                  - {label: {es: chirrido, en: squeal}, value: 1, lit: true}
                  - {label: {es: puerta, en: door}, value: 0}
                - [{label: y, value: 1, threshold: 1, lit: true}]
              weights: [[[2, 1, 0.2]]]
  - {id: worked, type: worked}
  - id: dialogue
    type: dialogue
    turns:
      - id: goal
        ask:
          es: >-
            Después de varios días de campana con comida, el perro saliva con la campana sola.
            El umbral sigue en $1$. ¿Qué tuvo que cambiar?
          en: >-
            After some days of bell with food, the dog salivates at the bell alone. The threshold
            is still $1$. What must have changed?
        replies:
          - text: {es: El peso de la comida creció., en: The food’s weight has grown.}
            response:
              es: Tal vez, pero veamos si eso alcanza.
              en: Perhaps, but let’s see whether that is enough.
            next: no-food
          - text: {es: El peso de la campana creció., en: The bell’s weight has grown.}
            response:
              es: Hasta $1$, por lo menos. Aprender es cambiar pesos. Falta decidir cuándo.
              en: To at least $1$. Learning is changing weights. It remains to decide when.
            next: when
      - id: no-food
        ask:
          es: >-
            Suena la campana y no hay comida. ¿Cuánto aporta la comida a la suma, si su peso es
            $5$?
          en: >-
            The bell rings and there is no food. What does the food add to the sum, if its weight
            is $5$?
        replies:
          - text: {es: Nada., en: Nothing.}
            response:
              es: Su entrada vale $0$. La suma depende solo de la otra conexión.
              en: Its input is $0$. The sum rests on the other connection alone.
            next: goal
          - text: {es: Aporta $5$., en: It adds $5$.}
            response:
              es: Cada peso se multiplica por su entrada, y esta vale $0$.
              en: Each weight is multiplied by its input, and this one is $0$.
            next: no-food
      - id: when
        ask:
          es: >-
            La conexión de la campana solo conoce lo que pasa en sus dos extremos. ¿Cuándo debería
            reforzarse?
          en: >-
            The bell’s connection knows only what happens at its two ends. When should it get
            stronger?
        replies:
          - text: {es: Cada vez que suena la campana., en: Whenever the bell rings.}
            response: {es: Pensemos en otro perro., en: Think of another dog.}
            next: church
          - text:
              es: Cuando suena y el perro saliva.
              en: When it rings and the dog salivates.
            response:
              es: Cuando los dos extremos están activos a la vez. Eso propuso Donald Hebb en 1949.
              en: When both ends are active together. That is what Donald Hebb proposed in 1949.
            next: formula
          - text:
              es: Cada vez que el perro saliva, por lo que sea.
              en: Whenever the dog salivates, for any reason.
            response: {es: Pensemos en otro perro., en: Think of another dog.}
            next: silent
      - id: church
        ask:
          es: >-
            Un perro vive junto a un campanario y nunca come cuando repica. Con tu regla, ¿qué
            acabaría haciendo?
          en: >-
            A dog lives by a bell tower and is never fed when it rings. Under your rule, what
            would it end up doing?
        replies:
          - text: {es: Ignorar las campanadas., en: Ignoring the chimes.}
            response:
              es: Eso hace un perro real, pero tu regla sube el peso con cada repique.
              en: A real dog does, but your rule raises the weight at every chime.
            next: church
          - text: {es: Salivar con cada campanada., en: Salivating at every chime.}
            response:
              es: Y sin motivo. Que la entrada esté activa no puede bastar.
              en: And for no reason. An active input cannot be enough.
            next: when
      - id: silent
        ask:
          es: >-
            Un perro come cada día y jamás ha oído una campana. Con tu regla, ¿qué hará al oír
            la primera?
          en: >-
            A dog eats every day and has never heard a bell. Under your rule, what will it do
            on hearing its first?
        replies:
          - text: {es: Salivar., en: Salivate.}
            response:
              es: Habría aprendido sobre algo que nunca ocurrió. La entrada también tiene que
                contar.
              en: >-
                It would have learned about something that never happened. The input has to count
                too.
            next: when
          - text: {es: Nada., en: Nothing.}
            response:
              es: Eso hace un perro real, pero tu regla subió ese peso con cada comida.
              en: A real dog does nothing, but your rule raised that weight at every meal.
            next: silent
      - id: formula
        ask:
          es: >-
            La entrada $x$ y la salida $y$ valen $0$ o $1$, y $\eta$ es el tamaño del paso. ¿Qué
            fórmula expresa «solo si las dos están activas»?
          en: >-
            The input $x$ and the output $y$ are $0$ or $1$, and $\eta$ is the size of the step.
            Which formula says “only if both are active”?
        replies:
          - text:
              es: $\Delta w = \eta\, x\, y$
              en: $\Delta w = \eta\, x\, y$
            response:
              es: El producto funciona como un AND. Acabas de escribir la **regla de Hebb**.
              en: The product works like an AND. You have just written **Hebb’s rule**.
            next: count
          - text:
              es: $\Delta w = \eta\,(x + y)$
              en: $\Delta w = \eta\,(x + y)$
            response:
              es: Probémosla con un solo extremo activo.
              en: Let’s try it with only one end active.
            next: sum
      - id: sum
        ask:
          es: 'Suena la campana y el perro no saliva: $x = 1$ e $y = 0$. ¿Cuánto vale $x + y$?'
          en: 'The bell rings and the dog does not salivate: $x = 1$ and $y = 0$. What is $x +
            y$?'
        replies:
          - text: {es: $0$, en: $0$}
            response:
              es: Eso es lo que querríamos, pero $1 + 0 = 1$.
              en: That is what we would like, but $1 + 0 = 1$.
            next: sum
          - text: {es: $1$, en: $1$}
            response:
              es: El peso crecería igual. Busca una operación en la que un cero lo anule todo.
              en: >-
                The weight would grow anyway. Look for an operation in which one zero cancels
                everything.
            next: formula
      - id: count
        ask:
          es: >-
            Con $\eta = 0.25$, haces tres ensayos con campana y comida, y luego diez con la campana
            sola. ¿Cuánto pesa la campana al final?
          en: >-
            With $\eta = 0.25$, you run three trials of bell with food, and then ten of the bell
            alone. What does the bell weigh at the end?
        replies:
          - text: {es: $3.25$, en: $3.25$}
            response:
              es: Contaste los trece ensayos. Miremos el cuarto.
              en: You have counted all thirteen trials. Look at the fourth.
            next: fourth
          - text: {es: $0$, en: $0$}
            response:
              es: Supones que se olvida. Miremos el cuarto ensayo.
              en: You are assuming that it forgets. Look at the fourth trial.
            next: fourth
          - text: {es: $0.75$, en: $0.75$}
            response:
              es: Se quedó a un paso del umbral. Sin respuesta, no hay cambio.
              en: It stopped one step short of the threshold. No response, no change.
            next: forever
      - id: fourth
        ask:
          es: >-
            La campana pesa $0.75$, el umbral es $1$ y no hay comida. ¿Cuánto vale $\eta\, x\,
            y$?
          en: >-
            The bell weighs $0.75$, the threshold is $1$, and there is no food. What is $\eta\,
            x\, y$?
        replies:
          - text: {es: Cero., en: Zero.}
            response:
              es: La unidad no dispara, así que el peso ni sube ni baja.
              en: The unit does not fire, so the weight neither rises nor falls.
            next: count
          - text: {es: Vale $0.25$., en: It is $0.25$.}
            response:
              es: Para eso haría falta $y = 1$. ¿Llega $0.75$ al umbral?
              en: That would take $y = 1$. Does $0.75$ reach the threshold?
            next: fourth
      - id: forever
        ask:
          es: >-
            Con un ensayo conjunto más, la campana llega a $1$. Desde entonces la tocas sola, cien
            veces. ¿Qué predice la regla?
          en: >-
            After one more joint trial, the bell reaches $1$. From then on you ring it alone,
            a hundred times. What does the rule predict?
        replies:
          - text:
              es: El peso baja hasta que deja de salivar.
              en: The weight falls until it stops salivating.
            response:
              es: Un perro real deja de salivar. Veamos si este puede.
              en: A real dog does stop. Let’s see whether this one can.
            next: negative
          - text: {es: El peso sigue creciendo., en: The weight keeps growing.}
            response:
              es: >-
                La campana provoca la respuesta, y la respuesta refuerza la campana. La regla
                asocia, pero nunca comprueba si acertó: ese es su gran defecto.
              en: >-
                The bell causes the response, and the response strengthens the bell. The rule
                associates, but never checks whether it was right: that is its great flaw.
      - id: negative
        ask:
          es: Con $x$ e $y$ iguales a $0$ o a $1$, ¿puede ser negativo $\eta\, x\, y$?
          en: With $x$ and $y$ each $0$ or $1$, can $\eta\, x\, y$ be negative?
        replies:
          - text: {es: 'Sí, cuando falta la comida.', en: 'Yes, when the food is missing.'}
            response:
              es: 'La comida no aparece en el cambio de *este* peso: solo la campana y la respuesta.'
              en: >-
                The food does not appear in the change of *this* weight: only the bell and the
                response do.
            next: negative
          - text: {es: 'No, nunca.', en: 'No, never.'}
            response:
              es: Y ahora la campana sola hace que $y = 1$.
              en: And now the bell alone makes $y = 1$.
            next: forever
  - id: lab
    type: lab
    lab: hebb
    preset:
      kind: hebb
      task: conditioning
      learning_rate: 0.25
      trials: [bell, food, bell, food, bell, food, bell, food]
    predict:
      ask:
        es: >-
          El plan inicial alterna campana y comida, cuatro veces cada una, nunca a la vez. ¿Cuánto
          pesará la campana al final?
        en: >-
          The starting plan alternates bell and food, four times each, never together. What will
          the bell weigh at the end?
      options:
        - text: {es: '$1$, tras sonar cuatro veces', en: '$1$, after ringing four times'}
          response:
            es: Se queda en $0$. Cuando suena, el perro no saliva; cuando saliva, no suena.
            en: >-
              It stays at $0$. When it rings the dog does not salivate, and when the dog salivates
              it is not ringing.
        - text: {es: Lo mismo que la comida, en: The same as the food}
          response:
            es: >-
              La comida llega a $2$ y la campana sigue en $0$. Aparecer las mismas veces no es
              aparecer juntas.
            en: >-
              The food reaches $2$ and the bell stays at $0$. Turning up equally often is not
              turning up together.
        - text: {es: '$0$, como al principio', en: '$0$, as at the start'}
          response:
            es: >-
              Así es. En cada ensayo, alguno de los factores de $\eta\, x\, y$ es cero para la
              campana.
            en: Yes. In every trial, one of the factors of $\eta\, x\, y$ is zero for the bell.
    goal:
      text:
        es: >-
          Diseña un plan de **nueve ensayos como máximo** tras el cual la campana pese **más que
          la comida**. Deja $\eta = 0.25$.
        en: >-
          Design a plan of **at most nine trials** after which the bell weighs **more than the
          food**. Keep $\eta = 0.25$.
      hint:
        es: >-
          Los ensayos conjuntos suben los dos pesos por igual, así que no acortan la distancia.
          ¿Qué ensayo sube solo el de la campana, y desde cuándo funciona?
        en: >-
          Joint trials raise both weights alike, so they do not close the gap. Which trial raises
          only the bell’s, and from when does it work?
      conditions:
        - {value: summary.bell_lead, at_least: 0.01}
        - {value: summary.steps, at_most: 9}
        - {value: spec.task, equals: conditioning}
        - {value: spec.learning_rate, equals: 0.25}
      solution:
        trials: [both, both, both, both, bell, bell, bell, bell, bell]
    explain:
      es: ¿Por qué importa el orden de tus ensayos? ¿Se comportaría así un perro de verdad?
      en: Why does the order of your trials matter? Would a real dog behave like this?
    explanation:
      es: >-
        Primero hacen falta cuatro ensayos conjuntos, que llevan la campana a $1$ y la comida
        a $2$. Solo entonces la campana provoca por sí misma la respuesta que la refuerza, y cinco
        toques la suben a $2.25$. Un perro real haría lo contrario: sin comida, dejaría poco a
        poco de salivar. La regla de Hebb no compara lo esperado con lo ocurrido, así que no puede
        desengañarse.
      en: >-
        First you need four joint trials, which take the bell to $1$ and the food to $2$. Only
        then does the bell itself cause the response that strengthens it, and five rings raise
        it to $2.25$. A real dog would do the opposite: with no food, it would gradually stop
        salivating. Hebb’s rule does not compare what was expected with what happened, so it can
        never be disappointed.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
