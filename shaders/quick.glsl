varying vec4 v_uv;
varying vec3 v_on_map;
varying vec4 v_light;  // the colour in the light that no shadow takes away, and the opacity
#if !defined(BAKED) && !defined(GLOW)
varying vec3 v_key;
varying vec3 v_gloss;
#endif
#ifdef FRINGE
varying vec3 v_hair;  // how far along the outline, how far out, and how furry
#endif
