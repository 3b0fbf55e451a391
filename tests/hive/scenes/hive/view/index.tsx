import { defineView } from 'nightloop/browser';

export default defineView({ title: 'Hive', mount: () => undefined });
