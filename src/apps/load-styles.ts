/** All styles are in `tirada.css`. This goes with its last caller. */
export async function loadStyles(_name: string): Promise<void> {}
