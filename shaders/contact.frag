uniform vec4 body;
uniform vec4 mark;

varying vec2 v_off;
varying float v_near;

const vec3 HOVER = vec3(1.0, 0.96, 0.84);
const vec3 ADVISED = vec3(0.45, 0.9, 1.0);

#ifdef BLOT
void main() {
    gl_FragColor = vec4(0.0, 0.0, 0.0, v_near * (1.0 - smoothstep(0.25, 1.0, dot(v_off, v_off))));
}
#else
void main() {
    float away = length(max(abs(v_off) - body.y + body.w, 0.0)) - body.w;
    float close = clamp(1.0 - away / (0.3 * body.y + 0.3), 0.0, 1.0);
    float shade = v_near * v_near * close * close * (0.26 + 0.34 * close * close * close);
    float from_line = abs(away - 0.2);
    float ring = max(1.0 - smoothstep(0.02, 0.055, from_line), 0.3 * (1.0 - smoothstep(0.0, 0.24, from_line)));
    ring *= max(mark.x, mark.y) * v_near;
    gl_FragColor = vec4(mix(HOVER, ADVISED, mark.y * (1.0 - 0.6 * mark.x)) * ring, mix(shade, 1.0, ring));
}
#endif
