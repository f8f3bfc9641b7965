import { css } from 'lit';

/** Each theme's values, under the page's own. How a theme draws on the canvas is in `draw/look.ts`. */
export const themeStyles = css`
  .frame {
    --_foreground: var(--nav-foreground, light-dark(#14252e, #dfeaef));
    --_background: var(--nav-background, light-dark(#f9fbfb, #0b151c));
    --_muted: var(--nav-muted, light-dark(#52666f, #8ea4af));
    --_grid: var(--nav-grid, light-dark(#dbe4e7, #1e303a));
    --_accent: var(--nav-accent, light-dark(#00708a, #45cfe3));
    --_alert: var(--nav-alert, light-dark(#c43616, #ff8364));
    --_solid: var(--nav-solid, light-dark(#d5dfe2, #22353f));
    --_wall: var(--nav-wall, light-dark(#465c67, #8ea4af));
    --_font: var(--nav-font, system-ui, sans-serif);
    --_radius: var(--nav-radius, 10px);
    --_button-radius: var(--nav-radius, 0.6em);
    --_craft: var(--nav-craft, var(--_accent));
    --_contact: var(--nav-contact, var(--_alert));
    --_far-contact: var(--nav-contact, var(--_muted));
    --_construction: var(--nav-construction, var(--_accent));
    --_measure: var(--nav-measure, var(--_alert));
    --_glow: var(--nav-glow, 0px);
    /* The border of the frame, cards and buttons, and the rule under a readout's row. */
    --_border: var(--_grid);
    --_rule: solid color-mix(in srgb, var(--_grid) 55%, transparent);
    --_card-border: 1px solid;
    /* Headings and captions. */
    --_title-font: normal 300;
    --_title-case: uppercase;
    --_title-spacing: 0.2em;
    --_caption-style: normal;
    --_caption-case: none;
    /* How fully the main button and the mark of a collision are filled, and the text on them. */
    --_fill: 100%;
    --_on-accent: var(--_background);
    --_on-alert: var(--_background);
  }
  /* A printed chart: ink on cream, ruled borders and a book face. */
  .paper {
    --_foreground: var(--nav-foreground, #1f1b16);
    --_background: var(--nav-background, #fbf7ec);
    --_muted: var(--nav-muted, #62584a);
    --_grid: var(--nav-grid, #e4dbc5);
    --_accent: var(--nav-accent, #1c4e9c);
    --_alert: var(--nav-alert, #b3261e);
    --_solid: var(--nav-solid, #efe6cd);
    --_wall: var(--nav-wall, #1f1b16);
    --_font: var(--nav-font, Charter, 'Iowan Old Style', 'Sitka Text', Cambria, Georgia, serif);
    --_radius: var(--nav-radius, 0px);
    --_button-radius: var(--nav-radius, 0px);
    --_border: var(--_foreground);
    --_rule: dotted var(--_muted);
    --_card-border: 3px double;
    --_title-font: italic 400;
    --_title-case: none;
    --_title-spacing: 0;
    --_caption-style: italic;
  }
  /* A vector display: lines of light on a dark tube, with nothing filled. */
  .phosphor {
    --_foreground: var(--nav-foreground, #b9ffcf);
    --_background: var(--nav-background, #020c06);
    --_muted: var(--nav-muted, #3fbf6f);
    --_grid: var(--nav-grid, #12502a);
    --_accent: var(--nav-accent, #4dff88);
    --_alert: var(--nav-alert, #ffc94a);
    --_solid: var(--nav-solid, #082d18);
    --_wall: var(--nav-wall, #43e87c);
    --_font: var(--nav-font, ui-monospace, Menlo, Consolas, monospace);
    --_radius: var(--nav-radius, 1.3em);
    --_button-radius: var(--nav-radius, 0.15em);
    --_glow: var(--nav-glow, 0.35em);
    --_border: color-mix(in srgb, var(--_muted) 60%, var(--_background));
    --_rule: dashed var(--_grid);
    --_title-font: normal 400;
    --_caption-case: uppercase;
    --_fill: 10%;
    --_on-accent: var(--_accent);
    --_on-alert: var(--_alert);
  }
  /* A dark cockpit: dim red, bold shapes, and no bright surface to spoil night vision. */
  .night {
    --_foreground: var(--nav-foreground, #f5503c);
    --_background: var(--nav-background, #050000);
    --_muted: var(--nav-muted, #dd3b2b);
    --_grid: var(--nav-grid, #47100b);
    --_accent: var(--nav-accent, #ff4530);
    --_alert: var(--nav-alert, #ff8a50);
    --_solid: var(--nav-solid, #2b0805);
    --_wall: var(--nav-wall, #b52d20);
    --_font: var(
      --nav-font,
      Bahnschrift,
      'DIN Alternate',
      'Roboto Condensed',
      system-ui,
      sans-serif
    );
    --_radius: var(--nav-radius, 0.35em);
    --_button-radius: var(--nav-radius, 2em);
    --_rule: solid transparent;
    --_card-border: 2px solid;
    --_title-font: normal 700;
    --_title-spacing: 0.08em;
    --_fill: 10%;
    --_on-accent: var(--_accent);
    --_on-alert: var(--_alert);
  }
  @media (forced-colors: active) {
    .frame {
      --_foreground: CanvasText;
      --_background: Canvas;
      --_muted: CanvasText;
      --_grid: GrayText;
      --_accent: Highlight;
      --_alert: LinkText;
      --_solid: GrayText;
      --_wall: CanvasText;
      --_craft: Highlight;
      --_contact: LinkText;
      --_far-contact: CanvasText;
      --_construction: Highlight;
      --_measure: LinkText;
    }
  }
`;
