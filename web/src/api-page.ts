import 'swagger-ui-dist/swagger-ui.css';
import showDocument from 'swagger-ui-dist/swagger-ui-es-bundle.js';

showDocument({
  domNode: document.body.appendChild(document.createElement('main')),
  url: '/api/openapi.json',
});
