# The reference study, as E. T. Puse Ayala reports it in "Inteligencia artificial y red neuronal
# artificial" (Universidad Nacional de Piura). The wording is ours, and so is each assumption.

study:
  runs: 50
  spec: {dataset: australian, hidden: [10], initial_range: 1, train_fraction: 0.65, target_mse: 0.05}
  series:
    rates:
      spec: &backprop {kind: backprop, learning_rate: 0.05, momentum: 0.01, max_epochs: 1000}
      vary: {learning_rate: [0.01, 0.05, 0.1, 0.25], momentum: [0, 0.01, 0.05, 0.1]}
      curves: 10
    backprop-start:
      spec: *backprop
      vary: {initial_range: [0.01, 0.1, 1, 5]}
    selection:
      spec: &genetic
        kind: neuroevolution
        population: 30
        max_generations: 5000
        start: random
        selection: tournament
        tournament_size: 2
        crossover: uniform
        crossover_probability: 1
        mutation: numeric
        mutation_schedule: rising
        mutation_rates: [0.02, 0.04]
        mutation_sigma: 0.3
        gene_bits: 16
        gene_range: 8
        elite: 0
      vary: {selection: [proportional, roulette, tournament, rank_roulette]}
    crossover:
      spec: *genetic
      vary: {crossover: [probabilistic, uniform, one_point, multi_point]}
    mutation:
      spec: *genetic
      vary:
        mutation: [numeric, binary]
        mutation_schedule: [constant, rising, falling]
        mutation_rates: [[0.01, 0.02], [0.02, 0.04], [0.04, 0.08]]
    ga-start:
      spec: *genetic
      vary: {initial_range: [0.01, 0.1, 1, 5], start: [random, selective]}
    comparison:
      spec: {<<: [*backprop, *genetic], train_fraction: 0.8, target_mse: 0.07}
      vary: {kind: [backprop, neuroevolution]}
      curves: 50

titles:
  rates: {en: Learning rate and momentum, es: Tasa de aprendizaje y momento}
  backprop-start: {en: Start of backpropagation, es: Inicio de la retropropagación}
  selection: {en: Selection, es: Selección}
  crossover: {en: Crossover, es: Cruce}
  mutation: {en: Mutation, es: Mutación}
  ga-start: {en: Start of the GA, es: Inicio del AG}
  comparison: {en: Backpropagation against the GA, es: Retropropagación frente al AG}

verdicts:
  holds: {en: holds, es: se cumple}
  does_not_hold: {en: does not hold, es: no se cumple}
  unclear: {en: unclear, es: no está claro}

# Each is followed by its value.
measures:
  time: {en: "time ratio, {0} ÷ {1}", es: "cociente de tiempos, {0} ÷ {1}"}
  work: {en: the same in evaluations, es: lo mismo en evaluaciones}
  converged: {en: "runs converged, {0}", es: "ejecuciones que convergen, {0}"}
  rebound: {en: "rebound, {0}", es: "rebote, {0}"}
  converged_lead:
    en: "lead of {0} over {1} in points of convergence"
    es: "ventaja de {0} sobre {1} en puntos de convergencia"
  hits_lead:
    en: "lead of {0} over {1} in points of validation hits"
    es: "ventaja de {0} sobre {1} en puntos de aciertos de validación"
  hits_lead_across: {en: "the same across {0} splits", es: "lo mismo en {0} particiones"}
  spread: {en: "sensitivity, {0}", es: "sensibilidad, {0}"}
  sensitivity: {en: the second over the first, es: la segunda entre la primera}

findings:
  best-rates:
    reported: {en: η 0.05 with β 0.01 is best, es: "Lo mejor es η 0,05 con β 0,01"}
    assumption: &best
      en: “Best” means that it converges sooner than each of the others, by log-rank tests.
      es: «Mejor» significa que converge antes que cada una de las demás, según pruebas de log-rank.
  low-rates-slow:
    reported: {en: Low rates are slow, es: Las tasas bajas son lentas}
    assumption:
      en: η 0.01 converges later than η 0.05, at every β.
      es: η 0,01 converge después que η 0,05, con cualquier β.
  low-rates-stable:
    reported: {en: Low rates are stable, es: Las tasas bajas son estables}
    assumption:
      en: >-
        A run's rebound is the most that its recorded error climbs above its lowest so far. At η 0.01
        it averages under 10% in ten runs, at every β.
      es: >-
        El rebote de una ejecución es lo máximo que su error registrado sube sobre el mínimo previo.
        Con η 0,01 promedia menos del 10 % en diez ejecuciones, con cualquier β.
  high-rate-oscillates:
    reported: {en: η 0.25 oscillates, es: "η 0,25 oscila"}
    assumption:
      en: Its rebound averages over 10% in ten runs, at every β.
      es: Su rebote promedia más del 10 % en diez ejecuciones, con cualquier β.
  high-rate-fails:
    reported: {en: η 0.25 seldom converges, es: "η 0,25 rara vez converge"}
    assumption:
      en: Fewer than half its runs converge, at every β.
      es: Converge menos de la mitad de sus ejecuciones, con cualquier β.
  best-backprop-start:
    reported: {en: Starting within ±1 is best, es: Lo mejor es empezar en ±1}
    assumption: *best
  small-start-slow:
    reported: {en: Small starting weights are slow, es: Los pesos iniciales pequeños son lentos}
    assumption:
      en: Both ±0.01 and ±0.1 converge later than ±1.
      es: Tanto ±0,01 como ±0,1 convergen después que ±1.
  large-start-fails:
    reported: {en: Starting within ±5 fails, es: Empezar en ±5 fracasa}
    assumption:
      en: Fewer than half its runs converge.
      es: Converge menos de la mitad de sus ejecuciones.
  best-selection:
    reported: {en: Tournament selection is best, es: La mejor selección es el torneo}
    assumption:
      en: It converges sooner than each of the others. Tournaments are of two, and fitness is 1 / MSE.
      es: Converge antes que cada una de las demás. Los torneos son de dos y la aptitud es 1 / ECM.
  selections-alike:
    reported: {en: Selection makes little difference, es: La selección influye poco}
    assumption: &alike
      en: No mean time is 25% above another.
      es: Ningún tiempo medio supera a otro en un 25 %.
  best-crossover:
    reported: {en: Uniform crossover is best, es: El mejor cruce es el uniforme}
    assumption:
      en: It converges sooner than each of the others. Multi-point crossover has four cuts.
      es: Converge antes que cada uno de los demás. El cruce multipunto tiene cuatro cortes.
  crossovers-alike:
    reported: {en: Crossover makes little difference, es: El cruce influye poco}
    assumption: *alike
  numeric-far-better:
    reported: {en: Numeric mutation is far better, es: La mutación numérica es mucho mejor}
    assumption:
      en: >-
        Over all schedules and rates, binary mutation takes over 1.5 times as long. Numeric noise has
        σ 0.3, and binary genes have 16 bits on ±8.
      es: >-
        Sumando todas las tasas y sus evoluciones, la binaria tarda más de 1,5 veces lo que la
        numérica. El ruido numérico tiene σ 0,3 y los genes binarios, 16 bits en ±8.
  constant-converges-most:
    reported: {en: A constant rate converges most often, es: La tasa constante converge más veces}
    assumption:
      en: Over both mutations and all rates. A constant rate is the midpoint of its range.
      es: Sumando ambas mutaciones y todas las tasas. La tasa constante es el punto medio de su rango.
  rising-fastest:
    reported:
      en: A rate rising from 2% to 4% is fastest
      es: La tasa que sube del 2 % al 4 % es la más rápida
    assumption:
      en: >-
        With numeric mutation it converges sooner than each of the other 17. Rates are for each
        gene, and rise over all 5,000 generations.
      es: >-
        Con mutación numérica converge antes que cada una de las otras 17. Las tasas son por gen y
        suben a lo largo de las 5000 generaciones.
  falling-poor:
    reported: {en: A falling rate is poor, es: La tasa descendente es mala}
    assumption:
      en: Over both mutations and all rates, it takes longer than a constant or a rising one.
      es: Sumando ambas mutaciones y todas las tasas, tarda más que la constante y que la ascendente.
  binary-under-90:
    reported:
      en: Binary mutation never converges in over 90% of runs
      es: La mutación binaria nunca converge en más del 90 % de las ejecuciones
    assumption:
      en: Judged on the binary configuration that converged most often.
      es: Se juzga con la configuración binaria que convergió más veces.
  best-ga-start:
    reported: {en: Starting within ±1 is slightly best, es: Empezar en ±1 es un poco mejor}
    assumption:
      en: >-
        It converges sooner than each other range, by any amount, from both a random and a selective
        start. A selective start draws five populations.
      es: >-
        Converge antes que cada uno de los otros rangos, por poco que sea, con inicio aleatorio y con
        selectivo. El inicio selectivo sortea cinco poblaciones.
  large-ga-start-poor:
    reported: {en: Starting within ±5 is poor, es: Empezar en ±5 es malo}
    assumption:
      en: It converges later than ±1, from both starts.
      es: Converge después que ±1, con ambos inicios.
  ga-less-sensitive:
    reported:
      en: The GA is less sensitive to its start than backpropagation
      es: El AG es menos sensible al inicio que la retropropagación
    assumption:
      en: Sensitivity is the longest mean time among the four ranges over the shortest. The GA starts at random.
      es: La sensibilidad es el mayor tiempo medio de los cuatro rangos entre el menor. El AG empieza al azar.
  ga-faster:
    reported: {en: The GA takes about 40% less time, es: El AG tarda cerca de un 40 % menos}
    assumption:
      en: Its mean time is 0.5 to 0.7 of backpropagation's. Seconds describe this implementation.
      es: Su tiempo medio es de 0,5 a 0,7 veces el de la retropropagación. Los segundos describen esta implementación.
  backprop-more-hits:
    reported:
      en: Backpropagation leads on hits by under 1 point
      es: La retropropagación gana en aciertos por menos de 1 punto
    assumption:
      en: Its lead in mean validation hits is between 0 and 1 point, on the first split.
      es: Su ventaja en aciertos medios de validación está entre 0 y 1 punto, en la primera partición.
