id: ai
number: 1
title: {es: Qué es la inteligencia artificial, en: What AI is}
summary:
  es: >-
    Cuatro maneras de definirla, su historia y la diferencia entre escribir reglas y aprenderlas.
  en: >-
    Four ways to define it, its history, and the difference between writing rules and learning
    them.
minutes: 40
goals:
  - es: >-
      Clasificar una definición: pensar o actuar, como una persona o racionalmente.
    en: 'Sort a definition: thinking or acting, like a person or rationally.'
  - es: Situar los principales hitos y las ramas de la inteligencia artificial.
    en: Place the main milestones and branches of artificial intelligence.
  - es: >-
      Distinguir un sistema de reglas escritas de uno que aprende, y compararlos con justicia.
    en: >-
      Tell a system of written rules from one that learns, and compare them fairly.
skills:
  - id: ai-definitions
    title: {es: Clasificar definiciones de IA, en: Sort definitions of AI}
    requires: []
  - id: ai-history
    title: {es: Ordenar los hitos, en: Put the milestones in order}
    requires: []
  - id: ai-approaches
    title:
      es: Distinguir reglas, aprendizaje y evolución
      en: Tell rules, learning, evolution apart
    requires: []
blocks:
  - {id: overview, type: overview}
  - {id: definitions, type: principle}
  - {id: history, type: principle}
  - id: history-figure
    type: figure
    beside: history
    alt:
      es: >-
        Línea de tiempo de 1943 a 2012. Las redes neuronales aparecen en 1943, 1949 y 1958,
        reciben una crítica en 1969 y vuelven en 1982, 1986 y 2012. Los sistemas expertos
        y los algoritmos genéticos llegan en los años setenta.
      en: >-
        A timeline from 1943 to 2012. Neural networks appear in 1943, 1949 and 1958, are criticised
        in 1969, and return in 1982, 1986 and 2012. Expert systems and genetic algorithms
        arrive in the seventies.
    picture:
      name: timeline
      props:
        strands:
          networks: {es: redes neuronales, en: neural networks}
          symbols: {es: símbolos y reglas, en: symbols and rules}
          evolution: {es: evolución, en: evolution}
          field: {es: todo el campo, en: the whole field}
        events:
          - year: 1943
            strand: networks
            label:
              es: 'McCulloch y Pitts: la neurona como unidad lógica'
              en: 'McCulloch and Pitts: the neuron as a logic unit'
          - year: 1949
            strand: networks
            label:
              es: 'Hebb: aprender es cambiar conexiones'
              en: 'Hebb: to learn is to change connections'
          - year: 1950
            strand: field
            label: {es: Turing propone su prueba, en: Turing proposes his test}
          - year: 1956
            strand: field
            label:
              es: La reunión de Dartmouth funda el campo
              en: The Dartmouth meeting founds the field
          - year: 1958
            strand: networks
            label: {es: 'Rosenblatt: el perceptrón', en: 'Rosenblatt: the perceptron'}
          - year: 1969
            strand: networks
            label:
              es: Minsky y Papert muestran los límites del perceptrón
              en: Minsky and Papert show the perceptron's limits
          - year: 1975
            strand: evolution
            label:
              es: El libro de Holland sobre algoritmos genéticos
              en: Holland's book on genetic algorithms
          - year: 1980
            strand: symbols
            label:
              es: Los sistemas expertos llegan a la industria
              en: Expert systems reach industry
          - year: 1982
            strand: networks
            label:
              es: La memoria de Hopfield y los mapas de Kohonen
              en: Hopfield's memory and Kohonen's maps
          - year: 1986
            strand: networks
            label:
              es: Se difunde la retropropagación
              en: Backpropagation becomes widely known
          - year: 1997
            strand: symbols
            label:
              es: Deep Blue vence al campeón mundial de ajedrez
              en: Deep Blue beats the world chess champion
          - year: 2012
            strand: networks
            label:
              es: Una red profunda gana el concurso de imágenes ImageNet
              en: A deep network wins the ImageNet image contest
  - {id: belt, type: case}
  - id: belt-figure
    type: figure
    beside: belt
    alt:
      es: >-
        Dos planos con las mismas 160 rocas, por densidad y conductividad. La regla escrita
        cubre un rectángulo arriba a la derecha y deja fuera mucho mineral. Las reglas aprendidas
        cubren una región en forma de escalón que lo contiene casi todo.
      en: >-
        Two planes with the same 160 rocks, by density and conductivity. The written rule
        covers a rectangle at the top right and leaves out much ore. The learnt rules cover
        a step-shaped region that holds nearly all of it.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: ore-rules
            props: {}
            caption: {es: La regla escrita, en: The written rule}
          - name: ore-rules
            props: {learnt: true}
            caption: {es: Las reglas aprendidas, en: The learnt rules}
    runs:
      north: {kind: expert}
  - {id: three-projects, type: worked}
  - id: crusher
    type: dialogue
    turns:
      - id: errors
        ask:
          es: >-
            El programa nunca se distrae y calcula mucho más rápido que el operador. ¿Pasaría
            por humano en una conversación?
          en: >-
            The program never loses attention, and calculates far faster than the operator.
            Would it pass for human in a conversation?
        replies:
          - text:
              es: 'Sí: si es mejor que una persona, con más razón.'
              en: 'Yes: if it is better than a person, all the more so.'
            response: {es: Pongámoslo a prueba., en: Let's put that to the test.}
            next: errors-check
          - text: {es: No tiene por qué., en: Not necessarily.}
            response:
              es: Exacto. Hacerlo bien y parecer humano son metas distintas.
              en: Exactly. Doing well and seeming human are different aims.
            next: aim
      - id: errors-check
        ask:
          es: >-
            Pides por escrito el producto de dos números de nueve cifras y recibes la respuesta
            exacta al instante. ¿Quién contestó?
          en: >-
            You ask in writing for the product of two nine-digit numbers, and get the exact
            answer at once. Who replied?
        replies:
          - text: {es: Una máquina., en: A machine.}
            response:
              es: La delató hacerlo demasiado bien.
              en: Doing too well gave it away.
            next: aim
          - text:
              es: No hay forma de sospecharlo.
              en: There is no way to guess.
            response:
              es: ¿Conoces a alguien capaz de hacerlo?
              en: Do you know anyone who could do it?
            next: errors-check
      - id: aim
        ask:
          es: Entonces, ¿con qué debería medir la planta a su programa?
          en: So what should the plant measure its program by?
        replies:
          - text:
              es: Con las toneladas trituradas sin atascos.
              en: The tonnes crushed without a jam.
            response:
              es: 'Sí: una medida de desempeño. Eso es pedirle que actúe racionalmente.'
              en: 'Yes: a measure of performance. That is asking it to act rationally.'
            next: luck
          - text:
              es: Con cuánto se parece al operador.
              en: How like the operator it is.
            response: {es: Veamos adónde lleva eso., en: Let's see where that leads.}
            next: aim-check
      - id: aim-check
        ask:
          es: >-
            El operador causa un atasco cada noche, por cansancio. Un programa lo copia y
            otro lo evita. ¿Cuál compras?
          en: >-
            The operator causes a jam every night, from tiredness. One program copies that
            and another avoids it. Which do you buy?
        replies:
          - text: {es: El que lo copia., en: The one that copies it.}
            response:
              es: Es mejor imitador, pero la planta paga cada atasco.
              en: It is the better mimic, but the plant pays for every jam.
            next: aim-check
          - text: {es: El que lo evita., en: The one that avoids it.}
            response:
              es: Luego te importa el resultado y no el parecido.
              en: So you care about the result and not the likeness.
            next: luck
      - id: luck
        ask:
          es: >-
            Un día entra un trozo de acero que ningún sensor detecta, y la trituradora se
            atasca. ¿Actuó irracionalmente el programa?
          en: >-
            One day a piece of steel comes in that no sensor detects, and the crusher jams.
            Did the program act irrationally?
        replies:
          - text: {es: 'Sí: el resultado fue malo.', en: 'Yes: the outcome was bad.'}
            response:
              es: Piensa en lo que podía saber.
              en: Think about what it could know.
            next: luck-check
          - text:
              es: No, si eligió bien con lo que sabía.
              en: No, if it chose well on what it knew.
            response:
              es: Eso es. Racional no significa adivino.
              en: Right. Rational does not mean clairvoyant.
            next: source
      - id: luck-check
        ask:
          es: >-
            Las lecturas eran idénticas a las de mil días sin problemas. ¿Qué convenía hacer
            con ellas?
          en: >-
            The readings were the same as on a thousand trouble-free days. What was best,
            given those?
        replies:
          - text: {es: Parar la planta., en: Stop the plant.}
            response:
              es: Con ese criterio la pararías los mil días.
              en: By that standard you would stop it on all thousand days.
            next: luck-check
          - text: {es: Seguir triturando., en: Keep crushing.}
            response:
              es: 'Y eso hizo: una buena decisión con mala suerte.'
              en: 'And so it did: a good decision with bad luck.'
            next: source
      - id: source
        ask:
          es: >-
            Ahora quieren detectar atascos por el sonido. El operador los oye venir, pero
            no sabe explicar cómo. Hay años de grabaciones. ¿Qué haces?
          en: >-
            Now they want to detect jams by sound. The operator hears them coming but cannot
            say how. There are years of recordings. What do you do?
        replies:
          - text:
              es: Le pido que me dicte sus reglas.
              en: Ask him to dictate his rules.
            response: {es: Intentémoslo., en: Let's try.}
            next: source-check
          - text:
              es: Entreno un programa con las grabaciones.
              en: Train a program on the recordings.
            response:
              es: 'Sí: los ejemplos contienen lo que él no logra decir.'
              en: 'Yes: the examples hold what he cannot put into words.'
            next: proof
      - id: source-check
        ask:
          es: >-
            Te dicta: «Cuando suena raro, bajo la carga». ¿Qué necesita un programa para saber
            qué es «raro»?
          en: >-
            He dictates: “When it sounds odd, I cut the load.” What does a program need in
            order to know what “odd” is?
        replies:
          - text:
              es: Sonidos marcados como normales o raros.
              en: Sounds marked as normal or odd.
            response:
              es: Es decir, ejemplos de los que aprender.
              en: In other words, examples to learn from.
            next: proof
          - text:
              es: Una computadora más rápida que la actual.
              en: A faster computer than the present one.
            response:
              es: Seguiría sin saber qué buscar.
              en: It still would not know what to look for.
            next: source-check
      - id: proof
        ask:
          es: >-
            El programa acierta todas las grabaciones con las que aprendió. ¿Lo instalas?
          en: >-
            The program gets every recording that it learnt from right. Do you install it?
        replies:
          - text: {es: Antes lo pruebo con otras., en: First I try it on others.}
            response:
              es: >-
                Bien. Elegiste una medida, una fuente de conocimiento y una prueba justa:
                así empieza todo proyecto de IA.
              en: >-
                Good. You chose a measure, a source of knowledge and a fair test: every AI
                project starts that way.
          - text:
              es: 'Sí: no se puede mejorar un 100 %.'
              en: 'Yes: you cannot beat 100%.'
            response:
              es: Hay una forma muy tonta de lograr ese 100 %.
              en: There is a very silly way to get that 100%.
            next: proof-check
      - id: proof-check
        ask:
          es: >-
            Otro programa solo guarda cada grabación con su respuesta. También saca 100 %.
            ¿Cómo los distingues?
          en: >-
            Another program merely stores each recording with its answer. It scores 100% too.
            How do you tell them apart?
        replies:
          - text:
              es: Repitiendo la misma prueba.
              en: By repeating the same test.
            response: {es: Volverían a empatar., en: They would tie again.}
            next: proof-check
          - text: {es: Con grabaciones nuevas., en: With new recordings.}
            response:
              es: Sí. Solo los casos nuevos separan aprender de memorizar.
              en: Yes. Only new cases tell learning from memorising.
  - id: lab-rules
    type: lab
    lab: expert
    preset: {kind: expert}
    predict:
      ask:
        es: >-
          El programa aprenderá primero con 5 rocas, luego con 10, 20, 40, 80 y 160. ¿Cuándo
          superará a la regla escrita en rocas nuevas?
        en: >-
          The program will learn first from 5 rocks, then from 10, 20, 40, 80 and 160. When
          will it overtake the written rule on new rocks?
      options:
        - text:
            es: 'Desde el principio: aprender siempre es mejor.'
            en: 'From the start: learning is always better.'
          response:
            es: >-
              Con 5 rocas acierta el 44 %, menos que una moneda. Necesita unas 20 para adelantarse.
            en: >-
              With 5 rocks it gets 44% right, less than a coin would. It needs about 20 to
              pull ahead.
        - text: {es: Con unas decenas de rocas., en: With a few dozen rocks.}
          response:
            es: 'Así es: pierde con 5 y con 10, y gana desde 20.'
            en: 'Yes: it loses with 5 and with 10, and wins from 20 on.'
        - text:
            es: 'Nunca: no sabe nada de geología.'
            en: 'Never: it knows no geology.'
          response:
            es: No sabe geología, pero con 20 rocas ya gana, y con 160 llega al 93 %.
            en: It knows no geology, yet it wins with 20 rocks, and reaches 93% with 160.
    goal:
      text:
        es: >-
          Escribe reglas que acierten al menos el 93 % de las rocas nuevas, y supera así al
          programa. Conserva el yacimiento Norte y la semilla 1.
        en: >-
          Write rules that get at least 93% of the new rocks right, and so beat the program.
          Keep the North deposit and seed 1.
      hint:
        es: >-
          ¿Cabe todo el mineral en un solo rectángulo? Hay mineral muy denso y mineral muy
          conductor. No persigas los puntos aislados.
        en: >-
          Does all the ore fit in one rectangle? There is very dense ore, and ore that conducts
          very well. Do not chase the stray points.
      conditions:
        - {value: spec.deposit, equals: north}
        - {value: spec.seed, equals: 1}
        - {value: summary.written_hits, at_least: 0.93}
      solution:
        rules:
          - {density: 3.8, conductivity: 20}
          - {density: 3, conductivity: 65}
    explain:
      es: >-
        Cambia ahora al yacimiento Sur sin tocar tus reglas. ¿Qué les pasa a las tuyas y a
        las aprendidas, y por qué?
      en: >-
        Now switch to the South deposit without touching your rules. What happens to yours
        and to the learnt ones, and why?
    explanation:
      es: >-
        Tus reglas describen el Norte, y en el Sur se desploman hasta que alguien las reescriba.
        El programa vuelve a aprender con rocas del Sur y acierta cerca del 88 %; sin esos
        ejemplos también habría fallado. Nadie llega al 100 %, porque un 4 % de los análisis
        está equivocado. Además, tuviste una ventaja: ajustaste tus reglas viendo el resultado
        en las rocas nuevas, y el programa no. Una comparación estricta pediría otras más.
      en: >-
        Your rules describe the North, and in the South they collapse until someone rewrites
        them. The program learns afresh from southern rocks and gets about 88% right; without
        those examples it too would have failed. Nobody reaches 100%, because 4% of the assays
        are wrong. You also had an advantage: you tuned your rules while watching the score
        on the new rocks, and the program did not. A strict comparison would call for yet
        more rocks.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
