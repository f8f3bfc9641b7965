import type { StorybookConfig } from '@storybook/web-components-vite';

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [{ from: '../demo/floor-plan.svg', to: '/floor-plan.svg' }],
  // Leave `enableCrashReports` unset: even `false` makes a failed build send a short report.
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    // The toolbar's colour scheme sets the background.
    backgrounds: false,
    // No story has a play function.
    interactions: false,
    sidebarOnboardingChecklist: false,
  },
} satisfies StorybookConfig;
