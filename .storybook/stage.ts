import type { StoryContext } from '@storybook/web-components-vite';
import { html } from 'lit';
import { argsToWrite, parseMarkup, writeArgs } from '../stories/support/markup.js';
import type { Args, Story } from '../stories/support/markup.js';

/**
 * Shows a story's markup. It builds the tags once and from then on only changes attributes, so a
 * control acts on the running world as a page's script would.
 */
class StoryStage extends HTMLElement {
  #story: Story | undefined;
  #subject: HTMLElement | undefined;

  set story(story: Story) {
    if (this.#subject && this.#story)
      writeArgs(this.#subject, argsToWrite(this.#story), argsToWrite(story));
    this.#story = story;
  }

  connectedCallback() {
    if (this.#subject || !this.#story) return;
    const { content, subject } = parseMarkup(this.#story);
    this.#subject = subject;
    const scripts = [...content.querySelectorAll('script')];
    for (const script of scripts) script.remove();
    this.append(content);
    for (const script of scripts) runOnce(script);
  }
}

/** Storybook would run a script that stayed on the stage again at every change of a control. */
function runOnce({ type, text }: HTMLScriptElement) {
  const script = Object.assign(document.createElement('script'), { type, text });
  document.head.appendChild(script).remove();
}

customElements.define('story-stage', StoryStage);

export function renderOnStage(args: Args, { component, parameters, globals }: StoryContext) {
  const story: Story = { component, parameters, args };
  const scheme = globals.scheme === 'system' ? 'light dark' : globals.scheme;
  // `sb-unstyled` keeps a docs page's typography out.
  return html`<story-stage
    class="sb-unstyled"
    data-component=${component}
    style="color-scheme: ${scheme}"
    .story=${story}
  ></story-stage>`;
}
