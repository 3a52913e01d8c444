- id: som-scale
  skills: [som-winner]
  prompt:
    es: >-
      Entrenas un mapa con la velocidad de un motor (de 0 a 3000 rpm) y su holgura (de 0 a
      0,5 mm), sin escalarlas. ¿Qué decide quién gana?
    en: >-
      You train a map on the speed of a motor (0 to 3,000 rpm) and its clearance (0 to 0.5
      mm), without scaling them. What decides the winner?
  options:
    - id: a
      text:
        es: Casi solo la holgura.
        en: Almost only the clearance.
      feedback:
        es: Sus diferencias son de décimas, y al cuadrado, menores aún.
        en: Its differences are tenths, and smaller still when squared.
    - id: b
      text: {es: Casi solo la velocidad., en: Almost only the speed.}
    - id: c
      text: {es: Las dos por igual., en: Both equally.}
      feedback:
        es: Entran igual en la fórmula, pero no con números del mismo tamaño.
        en: They enter the formula alike, but not with numbers of like size.
    - id: d
      text:
        es: La que mejor anuncie las fallas.
        en: Whichever best foretells faults.
      feedback:
        es: 'El mapa no sabe nada de fallas: solo mide distancias.'
        en: 'The map knows nothing of faults: it only measures distances.'
  answer: b
  hints:
    - es: Compara lo que aportan a $D$ una diferencia de 100 rpm y una de 0,5 mm.
      en: Compare what a gap of 100 rpm and one of 0.5 mm add to $D$.
  solution:
    es: >-
      Cien rpm aportan $10000$ a $D$; toda la holgura, a lo sumo $0.25$. Por eso se escala.
    en: >-
      A hundred rpm add $10000$ to $D$; the whole clearance, $0.25$ at most. That is why we
      scale.

- id: som-novelty
  skills: [som-winner]
  prompt:
    es: >-
      Un mapa se entrenó con una turbina sana. Hoy, una lectura queda muy lejos incluso de
      su ganadora. ¿Qué indica?
    en: >-
      A map was trained on a healthy turbine. Today a reading is very far even from its winner.
      What does that suggest?
  options:
    - id: a
      text:
        es: Un estado distinto de los que vio.
        en: A state unlike those it has seen.
    - id: b
      text:
        es: Un estado muy típico de esa unidad.
        en: A state very typical of that unit.
      feedback:
        es: Lo típico de una unidad está cerca de sus pesos.
        en: What is typical of a unit lies near its weights.
      misconception: som-farthest-wins
    - id: c
      text:
        es: Que se eligió mal a la ganadora.
        en: That the wrong winner was chosen.
      feedback:
        es: 'Siempre gana alguna: las demás están aún más lejos.'
        en: 'Some unit always wins: the others are further still.'
    - id: d
      text:
        es: Que la malla tiene un pliegue.
        en: That the grid has a fold in it.
      feedback:
        es: >-
          Un pliegue altera qué unidades son vecinas, pero no deja datos conocidos sin cubrir.
        en: >-
          A fold upsets which units are neighbours, but does not leave familiar data uncovered.
  answer: a
  hints:
    - es: ¿Dónde quedaron las unidades al entrenar?
      en: Where did training leave the units?
  solution:
    es: >-
      Las unidades cubren los datos de entrenamiento. Una lectura lejos de todas es una novedad,
      y merece una revisión.
    en: >-
      The units cover the training data. A reading far from them all is something new, and
      deserves a look.

- id: som-no-neighbours
  skills: [som-update]
  prompt:
    es: >-
      ¿Qué se pierde si, durante todo el entrenamiento, solo se mueve la ganadora?
    en: What is lost if, all through training, only the winner moves?
  options:
    - id: a
      text:
        es: Que las ganadoras se acerquen a los datos.
        en: Winners moving towards the data.
      feedback:
        es: 'Siguen acercándose: para ellas, $h = 1$.'
        en: 'They still do: for them, $h = 1$.'
    - id: b
      text:
        es: Que se pueda entrenar sin conocer las etiquetas.
        en: Being able to train without knowing the labels.
      feedback:
        es: La regla sigue sin usar etiquetas.
        en: The rule still uses no labels.
    - id: c
      text:
        es: Nada, porque las vecinas nunca llegan a moverse.
        en: Nothing, since the neighbours never move anyway.
      feedback:
        es: En un mapa sí se mueven, en proporción a $h$.
        en: In a map they do move, in proportion to $h$.
      misconception: som-neighbours-not-moved
    - id: d
      text:
        es: Que casillas vecinas tengan pesos parecidos.
        en: Neighbouring cells having similar weights.
  answer: d
  hints:
    - es: ¿En qué parte de la regla interviene la malla?
      en: Where does the grid enter the rule?
  solution:
    es: >-
      La malla solo interviene a través de $h$. Sin vecindad, las unidades se reparten por
      los datos, pero sin orden.
    en: >-
      The grid enters only through $h$. With no neighbourhood, units spread over the data,
      but in no order.

- id: som-which-neighbour
  skills: [som-update]
  prompt:
    es: >-
      P está junto a la ganadora en la malla, pero sus pesos son muy distintos. Q está a diez
      casillas, con pesos casi iguales a los de la ganadora. Con $\sigma = 1$, ¿cuál se mueve
      de forma apreciable?
    en: >-
      P is next to the winner on the grid, but its weights are very different. Q is ten cells
      away, with nearly the same weights as the winner. With $\sigma = 1$, which moves noticeably?
  options:
    - id: a
      text: {es: Solo Q., en: Only Q.}
      feedback:
        es: Parecerse a la ganadora no la hace su vecina.
        en: Being like the winner does not make it a neighbour.
      misconception: som-distance-in-data
    - id: b
      text: {es: Las dos., en: Both.}
      feedback:
        es: Calcula $h$ con $r = 10$.
        en: Work out $h$ for $r = 10$.
      misconception: som-closeness-dropped
    - id: c
      text: {es: Solo P., en: Only P.}
    - id: d
      text: {es: Ninguna., en: Neither.}
      feedback:
        es: Con $r = 1$, $h$ está lejos de ser cero.
        en: At $r = 1$, $h$ is far from zero.
      misconception: som-neighbours-not-moved
  answer: c
  hints:
    - es: ¿Qué distancia entra en $h$?
      en: Which distance goes into $h$?
  solution:
    es: >-
      Cuenta la distancia en la malla: P tiene $h = 0.61$ y Q, prácticamente cero.
    en: >-
      Distance on the grid is what counts: P has $h = 0.61$, and Q all but zero.

- id: som-ridge
  skills: [som-update]
  prompt:
    es: >-
      Una franja de valores altos cruza la matriz U de lado a lado. ¿Qué representa?
    en: >-
      A band of high values runs right across the U-matrix. What does it stand for?
  options:
    - id: a
      text:
        es: La zona donde se concentran los datos.
        en: The area where the data are densest.
      feedback:
        es: >-
          Donde hay muchos datos, las unidades se apiñan y sus distancias son bajas.
        en: Where data are many, units crowd and their distances are low.
    - id: b
      text:
        es: Un vacío entre dos grupos de datos.
        en: A gap between two groups of data.
    - id: c
      text:
        es: Los datos que quedaron mal clasificados.
        en: The data that were wrongly classified.
      feedback:
        es: La matriz U no usa clases.
        en: The U-matrix uses no classes.
    - id: d
      text:
        es: Las unidades con los pesos más grandes.
        en: The units with the largest weights.
      feedback:
        es: Mide diferencias entre vecinas, no el tamaño de los pesos.
        en: It measures differences between neighbours, not the size of the weights.
  answer: b
  hints:
    - es: Un valor alto dice que dos vecinas tienen pesos muy distintos.
      en: A high value says that two neighbours have very different weights.
  solution:
    es: >-
      La malla se estira para saltar una zona con pocos datos: es la frontera entre dos grupos.
    en: >-
      The grid stretches to span an area with few data: it is the border between two groups.

- id: som-sorted
  skills: [som-update]
  prompt:
    es: >-
      Tu tabla trae primero todo el verano y después todo el invierno. La presentas una sola
      vez, en ese orden, con una tasa alta y constante. ¿Qué esperas?
    en: >-
      Your table has all of summer first, and then all of winter. You present it once, in
      that order, at a high constant rate. What do you expect?
  options:
    - id: a
      text:
        es: Un mapa sesgado hacia el invierno.
        en: A map that leans towards winter.
    - id: b
      text:
        es: Un mapa sesgado hacia el verano.
        en: A map that leans towards summer.
      feedback:
        es: Con una tasa alta, cada paso borra parte de lo anterior.
        en: At a high rate, each step erases part of what came before.
    - id: c
      text:
        es: El mismo mapa que si la barajaras.
        en: The same map as if you shuffled it.
      feedback:
        es: Cada paso parte de donde terminó el anterior, así que el orden influye.
        en: Each step starts where the last ended, so order matters.
    - id: d
      text:
        es: Un mapa con las estaciones mejor separadas.
        en: A map with the seasons better separated.
      feedback:
        es: Nada sujeta a las unidades del verano mientras el invierno las arrastra.
        en: Nothing holds the summer units in place while winter drags them.
  answer: a
  hints:
    - es: ¿Qué datos dan los últimos tirones?
      en: Which data give the last tugs?
  solution:
    es: >-
      Los datos recientes pesan más, y ya no llega verano que los compense. Barajar lo evita.
    en: >-
      Recent data count for more, and no summer comes to offset them. Shuffling prevents this.

- id: som-size
  skills: [som-update]
  prompt:
    es: >-
      Con 200 datos, pasas de un mapa de 5×5 a uno de 40×40 y el error de cuantización cae
      casi a cero. ¿Qué concluyes?
    en: >-
      With 200 rows, you go from a 5×5 map to a 40×40 one, and the quantization error falls
      to almost zero. What do you conclude?
  options:
    - id: a
      text:
        es: Que los datos forman unos 1600 grupos reales.
        en: That the data fall into about 1,600 real groups.
      feedback:
        es: Ni siquiera hay tantos datos. Una unidad no es un grupo.
        en: There are not even that many rows. A unit is not a group.
    - id: b
      text:
        es: Que el mapa grande no tiene ningún pliegue.
        en: That the large map has no folds anywhere in it.
      feedback:
        es: Los pliegues los mide el error topográfico.
        en: Folds are measured by the topographic error.
    - id: c
      text:
        es: Que ese error será igual de bajo con datos nuevos.
        en: That the error will be just as low on new data.
      feedback:
        es: Solo lo mediste en los datos a los que se ajustó.
        en: You measured it only on the data that it was fitted to.
    - id: d
      text:
        es: 'Poco: sobran unidades para copiar cada dato.'
        en: 'Little: there are units enough to copy each row.'
  answer: d
  hints:
    - es: Compara el número de unidades con el de datos.
      en: Compare the number of units with the number of rows.
  solution:
    es: >-
      Con ocho unidades por dato, cada dato puede tener la suya. El error baja, pero el mapa
      ya no resume.
    en: >-
      With eight units a row, each row can have its own. The error falls, but the map no longer
      summarises.

- id: som-lvq-wrong
  skills: [lvq-update]
  prompt:
    es: >-
      En LVQ, un dato de clase B cae más cerca de un prototipo A que de cualquier otro. ¿Qué
      ocurre?
    en: >-
      In LVQ, a class B input falls nearer to an A prototype than to any other. What happens?
  options:
    - id: a
      text:
        es: Ese prototipo A se acerca al dato.
        en: That A prototype moves towards it.
      feedback:
        es: Volvería a ganarlo, y a equivocarse.
        en: It would win it again, and be wrong again.
      misconception: lvq-always-attracts
    - id: b
      text:
        es: El prototipo B más próximo se acerca.
        en: The nearest B prototype moves closer.
      feedback:
        es: Ese no ganó, y solo aprende el ganador.
        en: That one did not win, and only the winner learns.
      misconception: lvq-own-class-moves
    - id: c
      text:
        es: Ese prototipo A se aleja del dato.
        en: That A prototype backs away from it.
    - id: d
      text:
        es: Ese prototipo A pasa a ser de clase B.
        en: That A prototype changes its class to B.
      feedback:
        es: 'La clase de un prototipo es fija: solo cambia su posición.'
        en: 'The class of a prototype is fixed: only its position changes.'
  answer: c
  hints:
    - es: La distancia decide quién se mueve; la clase, hacia dónde.
      en: Distance decides who moves, and class decides which way.
  solution:
    es: 'Gana A, pero su clase no coincide: resta $\eta\,(x - w)$ y se aleja.'
    en: >-
      A wins, but its class does not match: it subtracts $\eta\,(x - w)$ and backs away.

- id: som-lvq-ring
  skills: [lvq-update]
  prompt:
    es: >-
      Las piezas buenas forman un disco, y las malas, un anillo a su alrededor. LVQ, con un
      prototipo por clase, acierta la mitad. ¿Qué cambias?
    en: >-
      Good parts form a disc, and bad ones a ring around it. LVQ, with one prototype to a
      class, gets half right. What do you change?
  options:
    - id: a
      text: {es: Entreno más épocas., en: Train for more epochs.}
      feedback:
        es: Estén donde estén, dos prototipos trazan una recta.
        en: Wherever they are, two prototypes draw a line.
    - id: b
      text: {es: Uso más prototipos., en: Use more prototypes.}
    - id: c
      text:
        es: Subo la tasa de aprendizaje.
        en: Raise the learning rate.
      feedback:
        es: Los pasos serían mayores, pero la frontera seguiría recta.
        en: The steps would be larger, but the border would still be straight.
    - id: d
      text:
        es: Amplío el radio de vecindad.
        en: Widen the neighbourhood radius.
      feedback:
        es: LVQ no tiene malla ni vecindad.
        en: LVQ has no grid and no neighbourhood.
  answer: b
  hints:
    - es: ¿Qué forma tiene la frontera entre dos prototipos?
      en: What shape is the border between two prototypes?
  solution:
    es: >-
      Una recta no encierra un disco. Varios prototipos en el anillo forman un polígono que
      sí lo hace.
    en: >-
      A line cannot enclose a disc. Several prototypes on the ring make a polygon that can.

- id: som-before
  skills: [som-winner]
  use: before
  prompt:
    es: >-
      Un mapa autoorganizado recibe la entrada $(2;\ 3)$. ¿Qué pesos tiene la unidad que gana?
    en: >-
      A self-organising map receives the input $(2,\ 3)$. Which weights does the winning unit
      have?
  options:
    - id: a
      text:
        es: $(3;\ 4)$
        en: $(3,\ 4)$
    - id: b
      text:
        es: $(2;\ 5)$
        en: $(2,\ 5)$
      feedback:
        es: Coincide en una coordenada, pero su distancia al cuadrado es $4$.
        en: It matches in one coordinate, but its squared distance is $4$.
    - id: c
      text:
        es: $(9;\ 8)$
        en: $(9,\ 8)$
      feedback: {es: Es la más lejana., en: That is the farthest.}
      misconception: som-farthest-wins
    - id: d
      text:
        es: $(0;\ 2)$
        en: $(0,\ 2)$
      feedback:
        es: Tiene los pesos más pequeños, pero su distancia al cuadrado es $5$.
        en: It has the smallest weights, but its squared distance is $5$.
  answer: a
  solution:
    es: Gana la más cercana, con $D = 1 + 1 = 2$.
    en: The nearest wins, with $D = 1 + 1 = 2$.

- id: som-after
  skills: [som-winner]
  use: after
  prompt:
    es: >-
      Un mapa autoorganizado recibe la entrada $(4;\ 2)$. ¿Qué pesos tiene la unidad que gana?
    en: >-
      A self-organising map receives the input $(4,\ 2)$. Which weights does the winning unit
      have?
  options:
    - id: a
      text:
        es: $(6;\ 2)$
        en: $(6,\ 2)$
      feedback:
        es: Coincide en una coordenada, pero su distancia al cuadrado es $4$.
        en: It matches in one coordinate, but its squared distance is $4$.
    - id: b
      text:
        es: $(8;\ 9)$
        en: $(8,\ 9)$
      feedback: {es: Es la más lejana., en: That is the farthest.}
      misconception: som-farthest-wins
    - id: c
      text:
        es: $(3;\ 0)$
        en: $(3,\ 0)$
      feedback:
        es: Tiene los pesos más pequeños, pero su distancia al cuadrado es $5$.
        en: It has the smallest weights, but its squared distance is $5$.
    - id: d
      text:
        es: $(5;\ 3)$
        en: $(5,\ 3)$
  answer: d
  solution:
    es: Gana la más cercana, con $D = 1 + 1 = 2$.
    en: The nearest wins, with $D = 1 + 1 = 2$.
