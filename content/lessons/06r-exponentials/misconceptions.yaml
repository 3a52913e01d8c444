- id: exponentials-sign-dropped
  skill: exp-log
  title:
    es: Omite el signo del exponente
    en: Drops the exponent’s sign
  feedback:
    es: Tu resultado crece en lugar de decaer. Revisa el exponente.
    en: Your result grows instead of decaying. Check the exponent.
  remedy:
    es: $e^{2} \approx 7.389$, pero $e^{-2}$ es su inverso, $0.135$.
    en: $e^{2} \approx 7.389$, but $e^{-2}$ is its reciprocal, $0.135$.

- id: exponentials-negative-result
  skill: exp-log
  title:
    es: Saca el signo del exponente
    en: Moves the sign out of the exponent
  feedback:
    es: ¿Puede ser negativa una exponencial?
    en: Can an exponential be negative?
  remedy:
    es: 'El menos del exponente significa dividir: $2^{-3} = 1/8$, no $-8$.'
    en: 'A minus in the exponent means dividing: $2^{-3} = 1/8$, not $-8$.'

- id: exponentials-base-ten
  skill: exp-log
  title: {es: Usa la base diez, en: Uses base ten}
  feedback:
    es: Ese valor sale con base diez. Revisa qué tecla usaste.
    en: That value comes from base ten. Check which key you used.
  remedy:
    es: >-
      Las teclas $10^x$ y $\log$ usan base diez. Prueba tu método: $e^1$ debe dar $2.718$, y $\log_2
      8$, $3$.
    en: >-
      The $10^x$ and $\log$ keys use base ten. Test your method: $e^1$ must give $2.718$, and
      $\log_2 8$ must give $3$.

- id: exponentials-proportional
  skill: exp-log
  title:
    es: Trata la exponencial como una proporción
    en: Treats an exponential as a proportion
  feedback:
    es: Duplicar el exponente no duplica el resultado ni lo reduce a la mitad.
    en: Doubling the exponent neither doubles nor halves the result.
  remedy:
    es: >-
      Cada intervalo repite el mismo factor. Si en una hora queda $0.3$, en dos queda $0.3^2 =
      0.09$.
    en: >-
      Each interval repeats the same factor. If $0.3$ is left after an hour, $0.3^2 = 0.09$ is
      left after two.

- id: exponentials-other-base
  skill: exp-log
  title:
    es: Se queda en el logaritmo natural
    en: Stops at the natural logarithm
  feedback:
    es: Ese es el logaritmo natural. Falta cambiar de base.
    en: That is the natural logarithm. You have yet to change the base.
  remedy:
    es: 'Divide entre $\ln 2$. Para $8$: $\ln 8 / \ln 2 = 3$.'
    en: 'Divide by $\ln 2$. For $8$: $\ln 8 / \ln 2 = 3$.'

- id: exponentials-log-halves
  skill: exp-log
  title:
    es: Divide entre dos en lugar de tomar el logaritmo
    en: Halves instead of taking the logarithm
  feedback:
    es: Dividiste entre dos. El logaritmo cuenta cuántas veces hay que hacerlo.
    en: You divided by two. The logarithm counts how many times to do so.
  remedy:
    es: 'De $8$ a $4$, a $2$ y a $1$ hay tres pasos: $\log_2 8 = 3$.'
    en: 'From $8$ to $4$, to $2$ and to $1$ is three steps: $\log_2 8 = 3$.'

- id: exponentials-logs-divided
  skill: exp-log
  title: {es: Divide los logaritmos, en: Divides the logarithms}
  feedback:
    es: Dividiste los logaritmos. ¿En qué se convierte un cociente?
    en: You divided the logarithms. What does a quotient turn into?
  remedy:
    es: 'Se restan: $\log_2(8/4) = 3 - 2 = 1$, que es $\log_2 2$.'
    en: 'They are subtracted: $\log_2(8/4) = 3 - 2 = 1$, which is $\log_2 2$.'

- id: exponentials-log-sign
  skill: exp-log
  title:
    es: Da logaritmo positivo a una fracción
    en: Gives a fraction a positive logarithm
  feedback:
    es: El número es menor que $1$. ¿Qué signo tiene su logaritmo?
    en: The number is below $1$. What is the sign of its logarithm?
  remedy:
    es: 'Resta el logaritmo del denominador: $\log_2(1/4) = 0 - 2 = -2$.'
    en: 'Subtract the denominator’s logarithm: $\log_2(1/4) = 0 - 2 = -2$.'
