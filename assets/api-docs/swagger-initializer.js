// Shows the API's description with Swagger UI, which the page has loaded before this.

globalThis.SwaggerUIBundle({ url: "../openapi.json", dom_id: "#swagger-ui", deepLinking: true, validatorUrl: "none" });
