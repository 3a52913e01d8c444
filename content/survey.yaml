# Original items that follow Felder's model. They are not the Index of Learning Styles, and have
# not been validated. In each group: active/reflective, sensing/intuitive, visual/verbal,
# sequential/global. Option `a` is the first pole.
id: styles
groups:
  - title:
      es: Una bicicleta que hace ruido
      en: A bike that rattles
    items:
      - stem:
          es: Para averiguar de dónde viene el ruido…
          en: To find where the noise comes from, I would…
        a:
          es: muevo y aprieto piezas a ver cuándo cambia.
          en: wiggle and tighten parts to see when it changes.
        b:
          es: repaso con calma en qué momentos suena.
          en: quietly go over the moments when it happens.
      - stem:
          es: En el taller, me interesa más que me cuenten…
          en: At the repair shop, I would be keener to hear…
        a:
          es: qué pieza falló y cuánto suele durar.
          en: which part failed and how long it usually lasts.
        b:
          es: qué fenómeno hace que una pieza vibre así.
          en: what phenomenon makes a part vibrate like that.
      - stem:
          es: Para pedir el repuesto por mensaje, me sale más natural…
          en: To order the spare part by message, I would more naturally…
        a:
          es: mandar una foto con la pieza marcada.
          en: send a photo with the part circled.
        b:
          es: escribir cómo es la pieza y dónde va.
          en: write what the part is like and where it goes.
      - stem:
          es: Ya que estoy, reviso el resto de la bicicleta…
          en: While I am at it, I check the rest of the bike…
        a:
          es: en orden, de una rueda a la otra.
          en: in order, from one wheel to the other.
        b:
          es: en conjunto, y luego donde algo me llame la atención.
          en: as a whole, then wherever something stands out.
  - title:
      es: Pan hecho en casa
      en: Baking bread
    items:
      - stem:
          es: El primer pan salió duro. Esa misma tarde…
          en: The first loaf came out dense. That same afternoon I would…
        a:
          es: amaso otro con algún cambio.
          en: knead another with something changed.
        b:
          es: me quedo dándole vueltas a lo que pasó.
          en: mull over what happened.
      - stem:
          es: De alguien que hornea muy bien, quisiera llevarme…
          en: From an excellent baker, I would like to take away…
        a:
          es: sus cantidades, tiempos y temperaturas.
          en: their quantities, times and temperatures.
        b:
          es: sus ideas sobre por qué sube una masa.
          en: their ideas on why a dough rises.
      - stem:
          es: Para saber si la masa está lista, me sirve más…
          en: To tell whether the dough is ready, I get more from…
        a:
          es: una foto de cómo debe quedar.
          en: a photo of how it should be.
        b:
          es: una frase que diga cómo debe quedar.
          en: a sentence on how it should be.
      - stem:
          es: Con una receta nueva, cocino a gusto si tengo claro…
          en: With a new recipe, I am at ease as long as I know…
        a:
          es: cuál es el paso que sigue.
          en: which step comes next.
        b:
          es: adónde va todo el proceso.
          en: where the whole process is heading.
  - title:
      es: Visita a una planta industrial
      en: A visit to a factory
    items:
      - stem:
          es: Queda media hora libre en la sala de control. La uso para…
          en: There is a spare half hour in the control room. I spend it…
        a:
          es: manejar el simulador de entrenamiento.
          en: working the training simulator.
        b:
          es: observar cómo decide el personal de turno.
          en: observing how the crew makes decisions.
      - stem:
          es: Si puedo hacer una sola pregunta, es sobre…
          en: If I get just one question, it is about…
        a:
          es: cómo es un día real de producción.
          en: what a real day of production is like.
        b:
          es: de qué otras maneras se podría producir.
          en: what other ways there could be to make the product.
      - stem:
          es: Junto a cada máquina hay un cartel. Me detengo más en…
          en: Each machine has a placard. I linger more over…
        a:
          es: el dibujo de su interior.
          en: the cutaway drawing.
        b:
          es: el párrafo que la explica.
          en: the paragraph that explains it.
      - stem:
          es: Me gustaría que el recorrido empezara…
          en: I would like the tour to begin…
        a:
          es: por la primera etapa, y siguiera la línea.
          en: at the first stage, and follow the line.
        b:
          es: por el propósito de la planta entera.
          en: with what the plant as a whole is for.
  - title:
      es: Un juego de mesa nuevo
      en: A new board game
    items:
      - stem:
          es: Hay una ronda de práctica. Le saco más provecho…
          en: There is a practice round. I get more out of it by…
        a:
          es: jugándola.
          en: playing in it.
        b:
          es: siguiéndola con atención desde afuera.
          en: following it closely from the side.
      - stem:
          es: Al decidir una jugada, me apoyo más en…
          en: In choosing a move, I lean more on…
        a:
          es: lo que ya vi funcionar en la mesa.
          en: what I have seen work at the table.
        b:
          es: una posibilidad que acabo de imaginar.
          en: a possibility that has just occurred to me.
      - stem:
          es: Prefiero que las cartas indiquen su efecto con…
          en: I like cards to show their effect with…
        a:
          es: íconos y colores.
          en: icons and colours.
        b:
          es: una línea de texto.
          en: a line of text.
      - stem:
          es: Si me toca enseñar el juego, empiezo por…
          en: When it is my turn to teach the game, I open with…
        a:
          es: lo primero que se hace en un turno.
          en: the first thing you do on a turn.
        b:
          es: de qué se trata la partida en general.
          en: what the game is about overall.
  - title:
      es: Una mudanza
      en: Moving house
    items:
      - stem:
          es: Para decidir dónde va el escritorio…
          en: To decide where the desk goes, I…
        a:
          es: lo voy corriendo de un sitio a otro.
          en: shift it from one spot to another.
        b:
          es: me siento un rato a sopesar las opciones.
          en: sit for a while and weigh the options.
      - stem:
          es: Al visitar un cuarto vacío, noto antes…
          en: Viewing an empty room, I first notice…
        a:
          es: "cómo está: enchufes, humedad, medidas."
          en: "how it is: sockets, damp, measurements."
        b:
          es: en qué podría convertirse.
          en: what it could become.
      - stem:
          es: Para reconocer mis cajas, les pondría…
          en: To tell my boxes apart, I would give them…
        a:
          es: un color o un dibujo.
          en: a colour or a doodle.
        b:
          es: un rótulo con palabras.
          en: a label in words.
      - stem:
          es: Al desempacar…
          en: When unpacking, I…
        a:
          es: termino una caja antes de abrir la siguiente.
          en: finish one box before opening the next.
        b:
          es: abro varias y el cuarto va tomando forma.
          en: open several and let the room take shape.
  - title:
      es: Un concurso de robots
      en: A robot contest
    items:
      - stem:
          es: El robot se sale de la pista en una curva. Las ideas me llegan…
          en: The robot runs off the track at a bend. Ideas come to me…
        a:
          es: mientras lo ajusto y lo vuelvo a soltar.
          en: while I tweak it and set it off again.
        b:
          es: cuando me aparto un momento a pensar.
          en: when I step away for a moment to think.
      - stem:
          es: La tarea que pediría para mí es…
          en: The job I would ask for is…
        a:
          es: medir y calibrar los sensores.
          en: measuring and calibrating the sensors.
        b:
          es: idear un modelo de cómo se mueve.
          en: devising a model of how it moves.
      - stem:
          es: Para dejar registrado qué cable va dónde, hago…
          en: To keep a record of which wire goes where, I make…
        a:
          es: un croquis.
          en: a sketch.
        b:
          es: unas notas escritas.
          en: some written notes.
      - stem:
          es: Preferiría construirlo…
          en: I would rather build it…
        a:
          es: módulo por módulo, dejando listo cada uno.
          en: module by module, finishing each in turn.
        b:
          es: entero en versión simple, y luego afinarlo.
          en: whole in a simple form, then refine it.
  - title:
      es: Subió la cuenta de la luz
      en: The electricity bill has gone up
    items:
      - stem:
          es: Mi primer impulso es…
          en: My first impulse is to…
        a:
          es: desenchufar aparatos y mirar el medidor.
          en: unplug things and check the meter.
        b:
          es: hacer memoria de qué cambió este mes.
          en: think back over what changed this month.
      - stem:
          es: Me dejaría más conforme saber…
          en: I would be more satisfied to know…
        a:
          es: cuánto gasta exactamente cada aparato.
          en: exactly how much each appliance uses.
        b:
          es: qué lógica hay detrás de las tarifas.
          en: the logic behind the tariffs.
      - stem:
          es: Para recordar en casa cómo ahorrar, pegaría en la puerta…
          en: As a reminder at home to save power, I would pin up…
        a:
          es: un cartel con ilustraciones.
          en: an illustrated poster.
        b:
          es: una nota bien redactada.
          en: a well-worded note.
      - stem:
          es: Cuando llegue la próxima cuenta, la revisaré…
          en: When the next bill comes, I will go through it…
        a:
          es: renglón por renglón, hasta el total.
          en: line by line, down to the total.
        b:
          es: del total hacia lo que más pese.
          en: from the total to whatever matters most.
  - title:
      es: Primera semana de prácticas
      en: First week of an internship
    items:
      - stem:
          es: Me muestran un procedimiento de la empresa. Lo hago mío…
          en: I am shown one of the company's procedures. It sinks in when I…
        a:
          es: al aplicarlo ahí mismo con alguien del equipo.
          en: carry it out on the spot with a colleague.
        b:
          es: al repasarlo mentalmente de vuelta a casa.
          en: run through it in my head on the way home.
      - stem:
          es: Entre dos encargos, elijo…
          en: Offered two assignments, I pick…
        a:
          es: verificar en obra un equipo instalado.
          en: checking installed equipment on site.
        b:
          es: explorar un concepto que aún no se ha probado.
          en: exploring a concept that is still untested.
      - stem:
          es: Para enterarme de quién depende de quién, prefiero…
          en: To find out who reports to whom, I prefer…
        a:
          es: ver el organigrama.
          en: to see the organisation chart.
        b:
          es: que me lo cuenten.
          en: to be told.
      - stem:
          es: Me gustaría que mi primer mes fuera…
          en: I would like my first month to be…
        a:
          es: una serie de tareas, cada una apoyada en la anterior.
          en: a series of tasks, each building on the last.
        b:
          es: un vistazo a todas las áreas antes de entrar en una.
          en: a taste of every area before I settle into one.
  - title:
      es: Un huerto en macetas
      en: A garden in pots
    items:
      - stem:
          es: Me regalan semillas que no conozco. Ese día…
          en: I am given seeds that I do not know. That day I…
        a:
          es: siembro unas cuantas en distintos sitios.
          en: sow a few in different spots.
        b:
          es: medito dónde les iría mejor.
          en: ponder where they would do best.
      - stem:
          es: De tener plantas, disfrutaría más…
          en: What I would enjoy more about growing plants is…
        a:
          es: notar los pequeños cambios de cada día.
          en: noticing the small changes from day to day.
        b:
          es: especular sobre las leyes de su crecimiento.
          en: speculating on the laws behind their growth.
      - stem:
          es: Para identificar una plaga, acudiría a…
          en: To identify a pest, I would turn to…
        a:
          es: una lámina con imágenes.
          en: a sheet of pictures.
        b:
          es: una guía con descripciones.
          en: a guide with descriptions.
      - stem:
          es: Aprendería de riego, suelo y luz…
          en: I would learn about water, soil and light…
        a:
          es: un tema a la vez.
          en: one topic at a time.
        b:
          es: todo junto, hasta que encaje.
          en: all together, until it clicks.
  - title:
      es: Un museo de ciencia
      en: A science museum
    items:
      - stem:
          es: Paso más tiempo en la sala…
          en: I spend longer in the room…
        a:
          es: donde se puede tocar y accionar todo.
          en: where everything can be handled and worked.
        b:
          es: donde puedo quedarme pensando sin prisa.
          en: where I can stay and think, unhurried.
      - stem:
          es: De dos exposiciones temporales, entro a…
          en: Of two special exhibitions, I go into…
        a:
          es: «Cómo se construyó este puente».
          en: “How this bridge was built”.
        b:
          es: «¿Qué es el tiempo?».
          en: “What is time?”
      - stem:
          es: Para acompañar la visita, elijo…
          en: To go with the visit, I choose…
        a:
          es: la aplicación con animaciones sin sonido.
          en: the app with silent animations.
        b:
          es: la audioguía con una buena narración.
          en: the audio guide with a good narrator.
      - stem:
          es: Las salas están numeradas. Yo…
          en: The rooms are numbered. I…
        a:
          es: las sigo de la primera a la última.
          en: take them from first to last.
        b:
          es: doy una vuelta general y después vuelvo a algunas.
          en: do a quick round of the lot, then return to some.
  - title:
      es: Preparar una carrera de 10 km
      en: Training for a 10 km run
    items:
      - stem:
          es: Después de un entrenamiento flojo, saco más en limpio…
          en: After a poor training run, I learn more by…
        a:
          es: comentándolo enseguida con alguien.
          en: talking it over with someone straight away.
        b:
          es: dejándolo reposar y revisándolo a solas.
          en: letting it settle and reviewing it by myself.
      - stem:
          es: Un plan de entrenamiento me convence más por…
          en: A training plan wins me over more with…
        a:
          es: los tiempos que lograron quienes lo usaron.
          en: the times achieved by people who used it.
        b:
          es: el razonamiento en que se basa.
          en: the reasoning that it rests on.
      - stem:
          es: Para corregir mi postura, me ayuda más…
          en: To correct my posture, it helps me more to have…
        a:
          es: una silueta con flechas.
          en: a silhouette with arrows.
        b:
          es: una indicación dicha con las palabras justas.
          en: a cue put in just the right words.
      - stem:
          es: Del plan, suelo tener presente…
          en: The part of the plan that I keep in mind is…
        a:
          es: la sesión de hoy y la que sigue.
          en: today's session and the next.
        b:
          es: la forma general de toda la temporada.
          en: the overall shape of the whole season.
