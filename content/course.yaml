id: neural-networks
title:
  es: Redes neuronales y algoritmos genéticos
  en: Neural networks and genetic algorithms
summary:
  es: Cómo aprende una máquina, de una sola neurona en adelante, con lápiz, papel y experimentos.
  en: How a machine learns, from a single neuron onwards, with pencil, paper and experiments.
