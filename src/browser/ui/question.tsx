import type { VNode } from 'preact';
import type { AskedQuestion } from '../shell/screens';
import { SaveLines } from './saved-runs-menu';
import { Button, Menu } from './widgets';

/** The focus starts on the answer that loses nothing, so a second press of Enter does no harm. */
export function QuestionScreen({ question }: { question: AskedQuestion }): VNode {
  const { title, text, saves, yes, no, answer } = question;
  return (
    <Menu name="question" label={title}>
      <h1>{title}</h1>
      <p>{text}</p>
      {saves.map((save) => (
        <p key={`${save.kind} ${save.tick}`} class="nl-save-text">
          <SaveLines save={save} />
        </p>
      ))}
      <nav class="nl-buttons">
        <Button first onClick={() => answer(false)}>
          {no}
        </Button>
        <Button onClick={() => answer(true)}>{yes}</Button>
      </nav>
    </Menu>
  );
}
