- id: tutor-knowing-is-deciding
  skill: tutor-modules
  title:
    es: Confunde saber con decidir
    en: Takes knowing for deciding
  feedback:
    es: ¿Ese trabajo consiste en saber algo, o en elegir qué hacer con ello?
    en: Is that job knowing something, or choosing what to do about it?
  remedy:
    es: >-
      El dominio sabe que la respuesta está mal, y el modelo del estudiante, que van tres
      seguidas. Solo el módulo tutor decide volver a un requisito.
    en: >-
      The domain knows that the answer is wrong, and the student model that it is the third
      in a row. Only the tutor module decides to go back to a prerequisite.

- id: tutor-surprise-reversed
  skill: tutor-belief
  title:
    es: Invierte el signo de la sorpresa
    en: Reverses the sign of the surprise
  feedback:
    es: Tu media se movió en contra de la respuesta. Revisa el orden de la resta.
    en: Your mean moved against the answer. Check the order of the subtraction.
  remedy:
    es: >-
      La sorpresa es lo observado menos lo previsto. Con $p = 0.7$, un acierto da $+0.3$ y
      un error, $-0.7$.
    en: >-
      The surprise is what was seen less what was predicted. With $p = 0.7$, a right answer
      gives $+0.3$ and a miss $-0.7$.

- id: tutor-fixed-step
  skill: tutor-belief
  title:
    es: Cuenta igual todas las respuestas
    en: Counts every answer alike
  feedback:
    es: No has usado lo que el modelo esperaba. ¿Dónde entra $p$?
    en: You have not used what the model expected. Where does $p$ come in?
  remedy:
    es: >-
      El cambio es proporcional a $y - p$, no a $\pm 1$. Acertar con $p = 0.9$ aporta $0.1$;
      con $p = 0.2$, aporta $0.8$.
    en: >-
      The change is in proportion to $y - p$, not to $\pm 1$. Being right at $p = 0.9$ gives
      $0.1$; at $p = 0.2$ it gives $0.8$.

- id: tutor-doubt-grows
  skill: tutor-belief
  title:
    es: Cree que una respuesta aumenta la duda
    en: Thinks that an answer adds doubt
  feedback:
    es: ¿Sabe el modelo más o menos que antes de ver la respuesta?
    en: Does the model know more or less than before it saw the answer?
  remedy:
    es: >-
      En $\Delta v = -v^2 h\,c$ no aparece $y$. Con $v = 1$ y $p = 0.5$, la varianza baja
      a $0.8$, se acierte o se falle.
    en: >-
      There is no $y$ in $\Delta v = -v^2 h\,c$. With $v = 1$ and $p = 0.5$ the variance falls
      to $0.8$, right or wrong.

- id: tutor-luck-added
  skill: tutor-belief
  title:
    es: Suma las posibilidades en vez de multiplicarlas
    en: Adds possibilities instead of multiplying
  feedback:
    es: Cada elección se combina con todas las demás. ¿Se suman, entonces?
    en: Each choice combines with all the others. Do they add, then?
  remedy:
    es: >-
      Tres monedas no caen de $2 + 2 + 2$ maneras, sino de $2^3 = 8$. Por eso una racha se
      vuelve improbable tan rápido.
    en: >-
      Three coins fall not in $2 + 2 + 2$ ways, but in $2^3 = 8$. That is why a streak becomes
      unlikely so fast.

- id: tutor-preference-is-learning
  skill: style-evidence
  title:
    es: Toma la preferencia por aprendizaje
    en: Takes preference for learning
  feedback:
    es: ¿Se midió lo que gusta o lo que se aprende?
    en: Was it liking that was measured, or learning?
  remedy:
    es: >-
      Puedes preferir los videos y recordar lo mismo con un texto. Solo un examen, con el
      método sorteado, dice con cuál se aprende más.
    en: >-
      You may prefer videos and remember just as much from a text. Only an exam, with the
      method drawn by lot, says which teaches more.
