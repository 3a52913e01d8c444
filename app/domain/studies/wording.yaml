# What a study calls the fields that it varies, and their values.
fields:
  kind: {en: Method, es: Método}
  dataset: {en: Data set, es: Conjunto de datos}
  hidden: {en: Hidden units, es: Unidades ocultas}
  activation: {en: Activation, es: Activación}
  initial_range: {en: Range of the starting weights, es: Rango de los pesos iniciales}
  train_fraction: {en: Share of rows that train, es: Fracción de filas para entrenar}
  target_mse: {en: Target error (MSE), es: Error objetivo (ECM)}
  learning_rate: {en: Learning rate η, es: Tasa de aprendizaje η}
  momentum: {en: Momentum β, es: Momento β}
  max_epochs: {en: Most epochs, es: Máximo de épocas}
  population: {en: Population, es: Población}
  max_generations: {en: Most generations, es: Máximo de generaciones}
  start: {en: Starting population, es: Población inicial}
  selection: {en: Selection, es: Selección}
  crossover: {en: Crossover, es: Cruce}
  mutation: {en: Mutation, es: Mutación}
  mutation_schedule: {en: Course of the mutation rate, es: Evolución de la tasa de mutación}
  mutation_rates: {en: Mutation rates, es: Tasas de mutación}
  mutation_sigma: {en: Size of a mutation σ, es: Tamaño de la mutación σ}
  elite: {en: Elite, es: Élite}

# How a value is written in a configuration's name. Otherwise a number follows its field's name.
short:
  learning_rate: {en: "η {}", es: "η {}"}
  momentum: {en: "β {}", es: "β {}"}
  initial_range: {en: "±{}", es: "±{}"}
  mutation_sigma: {en: "σ {}", es: "σ {}"}
  mutation_rates: {en: "{}", es: "{}"}
  dataset: {en: "{}", es: "{}"}

values:
  backprop: {en: backpropagation, es: retropropagación}
  neuroevolution: {en: genetic algorithm, es: algoritmo genético}
  hybrid: {en: hybrid, es: híbrido}
  sigmoid: {en: sigmoid, es: sigmoide}
  tanh: {en: tanh, es: tanh}
  identity: {en: identity, es: identidad}
  random: {en: random, es: aleatoria}
  selective: {en: selective, es: selectiva}
  proportional: {en: proportional, es: proporcional}
  roulette: {en: roulette, es: ruleta}
  tournament: {en: tournament, es: torneo}
  rank_roulette: {en: rank roulette, es: ruleta por rango}
  probabilistic: {en: probabilistic, es: probabilístico}
  uniform: {en: uniform, es: uniforme}
  one_point: {en: one-point, es: de un punto}
  two_point: {en: two-point, es: de dos puntos}
  multi_point: {en: multi-point, es: multipunto}
  numeric: {en: numeric, es: numérica}
  binary: {en: binary, es: binaria}
  constant: {en: constant, es: constante}
  rising: {en: rising, es: ascendente}
  falling: {en: falling, es: descendente}
