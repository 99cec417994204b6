<h1>Duellum</h1>
