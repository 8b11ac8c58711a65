# Frameworks that find handlers by their name and file: Next.js, Remix, SvelteKit and Vue's router.
routes:
  - { kind: request, handler: { named: [GET, POST, PUT, PATCH, DELETE, getServerSideProps] } }
  - { kind: request, handler: { named: [loader, action], path: "{,**/}routes/**" } }
  - { kind: request, handler: { named: load, path: "**/+{page,layout}.server.{js,ts}" } }
