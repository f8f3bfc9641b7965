import { renderToString } from 'react-dom/server';
import { Compass } from './Compass.tsx';

console.log(renderToString(<Compass />));
